/* Who has played, and with what, as the saved games tell it. Strings are the archive's. */
#ifndef PLAY_JOURNAL_PEOPLE_H
#define PLAY_JOURNAL_PEOPLE_H

#include "play/journal/archive.h"

/* A person, or a deck by its one or two commanders. */
struct regular {
    const char *names[MOST_COMMANDERS];
    int games; /* lately */
};

typedef VEC(struct regular) regular_list;

/* Each fills an empty list: the most often seen lately first, and as last spelt. */
void people_list(const struct archive *archive, regular_list *people);
/* With a NULL player, everybody's. */
void people_list_decks(const struct archive *archive, const char *player, regular_list *decks);

#endif
