/* What a game needs of the imported cards. The store is opened for each call. */
#ifndef DATA_CARDS_IMPORTED_H
#define DATA_CARDS_IMPORTED_H

#include "data/content/content.h"

/*
 * Fills in the type, name, text and chaos of the imported card of that name, with strings in the
 * arena. False if there is none of these types, or no store.
 */
bool imported_playable(const char *name, const struct card_type *types, struct arena *arena,
                       struct entry *card);

#endif
