/*
 * What each piece must be. Every function gives the weight of the rules that are broken, 0 for
 * none, by which the nearest assignment is chosen; it words them too, unless findings is NULL.
 */
#ifndef DECKCHECK_CHESS_PIECES_H
#define DECKCHECK_CHESS_PIECES_H

#include "deckcheck/chess/card.h"
#include "deckcheck/findings.h"

enum { PAWNS_A_SIDE = 4 };
enum chess_side { SIDE_KING, SIDE_QUEEN, SIDES };

/* In the order that they are seated: a Knight is measured by its Pawn, and a Bishop by its Knight.
 */
enum chess_piece {
    PIECE_PAWN,
    PIECE_KNIGHT,
    PIECE_ROYAL,
    PIECE_BISHOP,
    PIECE_ROOK,
    PIECE_WIZARD,
    PIECES
};

/* A wrong card is nearer than an empty seat, and a near miss in power is the nearest of all. */
enum { WEIGHT_RANK = 2, WEIGHT_RULE = 3, WEIGHT_COLOUR = 4, WEIGHT_EMPTY = 11 };

struct chess_seat {
    enum chess_piece piece;
    enum chess_side side;
    unsigned colour;              /* of the side */
    unsigned deck_colours;        /* of both */
    const char *combat_abilities; /* a list of those that a Knight may have, for messages */
};

/* The rules for a card by itself. The card is NULL for an empty seat. */
int chess_piece_judge(const struct chess_seat *seat, const struct chess_card *card,
                      struct finding_list *findings);
/* That a Pawn's seat has all four, given how many copies are left for it. */
int chess_piece_judge_copies(const struct chess_seat *seat, const struct chess_card *card,
                             int copies, struct finding_list *findings);
/* That a Knight has more power than its Pawn, or a Bishop than its Knight. Either may be NULL. */
int chess_piece_judge_rank(const struct chess_seat *seat, const struct chess_card *card,
                           const struct chess_card *lesser, struct finding_list *findings);

#endif
