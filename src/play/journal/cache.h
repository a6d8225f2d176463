/*
 * The summaries of saved games, kept in one file so that the games need not be read again. Nothing
 * depends on it: a file that is missing, damaged or another version's reads as empty, and one that
 * cannot be written is gone without.
 */
#ifndef PLAY_JOURNAL_CACHE_H
#define PLAY_JOURNAL_CACHE_H

#include "play/journal/summary.h"

struct stat;

/* What changes whenever a file's bytes do. */
struct stamp {
    int parts[7];
};

struct cached {
    const char *name;
    struct stamp stamp;
    struct summary summary;
};

typedef VEC(struct cached) cached_list;

struct stamp cache_stamp(const struct stat *status);
/* False for a file so fresh that it could change again within the same tick of its clock. */
bool cache_can_trust(const struct stat *status);

/* The caller frees the list. All that its items point to goes into the arena. */
void cache_read(cached_list *list, struct arena *arena);
void cache_write(cached_list *list);

#endif
