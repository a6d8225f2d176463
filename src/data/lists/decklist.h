/*
 * A decklist, as deck tools export it or as people type it: plain text, a table with a header row,
 * or XML. It needs no card data, so names are as written. The list owns its strings.
 */
#ifndef DATA_LISTS_DECKLIST_H
#define DATA_LISTS_DECKLIST_H

#include "base/arena.h"
#include "base/error.h"
#include "base/vec.h"

enum { DECKLIST_MOST_ROWS = 10000, DECKLIST_MOST_COPIES = 999 };

/*
 * Commanders are in the main deck and companions in the sideboard, each with that as a tag. The
 * third section holds all that is in neither, such as a maybeboard or a planar deck.
 */
enum deck_section { DECK_MAIN, DECK_SIDEBOARD, DECK_MAYBE };

struct deck_entry {
    int count;        /* at least 1 */
    const char *name; /* never empty, and free of control characters */
    enum deck_section section;
    const char *group; /* in the third section, its part, such as "Planes"; otherwise NULL */
    string_list tags;  /* its own, and the heading that it stands under */
    int line;
};

struct decklist {
    const char *file;
    VEC(struct deck_entry) entries; /* in the order written; a name may come more than once */
    int unplaced;                   /* lines that were left out, each with a warning */
    bool guessed_sideboard;         /* only a blank line set it apart */
    struct arena arena;
};

/* Both fill a zeroed list, and leave it empty on failure. A list with no card is a failure. */
bool decklist_read(const char *path, struct decklist *list, const struct warnings *warnings,
                   struct error *error);
/* The text is as file_decode leaves it. */
bool decklist_parse(const char *file, const char *text, struct decklist *list,
                    const struct warnings *warnings, struct error *error);
void decklist_free(struct decklist *list);

/* If the list has a group for this deck, such as "planes", that becomes the whole main deck. */
void decklist_narrow(struct decklist *list, const char *deck);
/* Joins the entries of each name within a section and group into the first of them. */
void decklist_merge(struct decklist *list);
bool decklist_has_tag(const struct deck_entry *entry, const char *tag);

#endif
