/* Chess Magic deck construction: who is which piece, and which rules a decklist breaks. */
#ifndef DECKCHECK_CHESS_DECK_H
#define DECKCHECK_CHESS_DECK_H

#include "data/cards/store.h"
#include "data/lists/decklist.h"
#include "deckcheck/chess/seating.h"

/* It owns everything that it points to. */
struct chess_deck {
    chess_card_list cards; /* of the main deck, each once */
    bool seated;           /* false if a card is unknown; nothing below but findings is then set */
    struct chess_seating seating;
    const struct chess_card *artifact; /* or NULL */
    int spells, lands;                 /* both leave out the Artifact */
    struct finding_list findings;
    struct arena arena;
};

/*
 * Fills a zeroed deck from a merged list; the caller frees it either way. False only if the check
 * cannot be made: for a list far too long, without card data, or for a format (NULL for none) that
 * the data does not know.
 */
bool chess_deck_check(struct chess_deck *deck, const struct decklist *list, struct store *store,
                      const char *format, struct error *error);
void chess_deck_free(struct chess_deck *deck);

#endif
