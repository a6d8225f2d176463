/* Adding Scryfall's files to the card store: all of them or, after any failure, none. */
#ifndef DATA_CARDS_IMPORT_H
#define DATA_CARDS_IMPORT_H

#include "base/error.h"

struct import_progress {
    /* Called for each card, with the file's place in the list. False interrupts the import. */
    bool (*report)(void *context, int file, double fraction);
    void *context;
};

struct import_totals {
    int read;   /* distinct cards in the files */
    int added;  /* of those, the ones that the store lacked */
    int pieces; /* tokens, emblems and the like, which are left out */
    int stored;
};

/* The paths end with NULL. Progress may be NULL. */
bool import_cards(const char *const *paths, const struct import_progress *progress,
                  const struct warnings *warnings, struct import_totals *totals,
                  struct error *error);

#endif
