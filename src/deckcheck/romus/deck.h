/* Romus deck construction. The set has no card data, so the list's own tags say what a card is. */
#ifndef DECKCHECK_ROMUS_DECK_H
#define DECKCHECK_ROMUS_DECK_H

#include "data/lists/decklist.h"
#include "deckcheck/findings.h"

/* Checks the one-copy limit, and gives the number of distinct cards tagged Singular or Dual. */
int romus_check_deck(const struct decklist *list, struct finding_list *findings);

#endif
