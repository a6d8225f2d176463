/* Which creature is which piece: the search for the assignment that breaks the fewest rules. */
#ifndef DECKCHECK_CHESS_SEATING_H
#define DECKCHECK_CHESS_SEATING_H

#include "deckcheck/chess/pieces.h"

enum { CHESS_CREATURES = SIDES * (PAWNS_A_SIDE + 4) + 1 };

typedef VEC(struct chess_card) chess_card_list;

/* It borrows the cards. */
struct chess_seating {
    unsigned colours[SIDES];
    const struct chess_card *cards[SIDES][PIECES]; /* NULL if empty; the Wizard is the King's */
    int copies[SIDES][PIECES];
    int weight;
};

/*
 * The lightest seating for two colours, if there is one below `limit`. With a limit of 1, the
 * search misses no legal seating; above that, it settles for the best that it finds in bounded
 * time.
 */
bool chess_seating_find(const chess_card_list *cards, const unsigned colours[SIDES], int limit,
                        struct chess_seating *seating);
/* No rule tells the sides apart, so the list's tags or its order say which is the King's. */
void chess_seating_choose_sides(struct chess_seating *seating);
/* Words each rule that the seating breaks. */
void chess_seating_explain(const struct chess_seating *seating, const char *combat_abilities,
                           struct finding_list *findings);
/* How many copies of the card sit as this piece, on both sides. */
int chess_seating_copies(const struct chess_seating *seating, const struct chess_card *card,
                         enum chess_piece piece);

#endif
