/* What a game needs of the imported cards. The store is opened for each call. */
#ifndef DATA_CARDS_IMPORTED_H
#define DATA_CARDS_IMPORTED_H

#include "data/content/content.h"

/*
 * Fills in the kind, name, text and chaos of the imported plane, phenomenon, enchantment or sorcery
 * of that name, with strings in the arena. False if there is none, or no store.
 */
bool imported_playable(const char *name, struct arena *arena, struct entry *card);

#endif
