/* How cards come into a game: from the content, a decklist, the imported cards, or just a name. */
#ifndef RULES_DECKS_STOCK_H
#define RULES_DECKS_STOCK_H

#include "rules/decks/pile.h"

/*
 * Adds a card to the bottom of the deck, and gives its number. What the content or the imported
 * cards do not know becomes an ordinary card, and known is set to false.
 */
int stock_add(struct rules *rules, const struct deck *deck, const char *name, bool *known);
/* The card of that name in the deck, or else a new one. 0 if it is refused as a misspelling. */
int stock_admit(struct rules *rules, const struct deck *deck, const char *name);
/* Builds the deck from the names, or if there is no list from the content, and shuffles it. */
void stock_deck(struct rules *rules, const struct deck *deck, const string_list *names);

#endif
