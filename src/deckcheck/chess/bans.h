/* Banned cards in a Chess Magic deck. */
#ifndef DECKCHECK_CHESS_BANS_H
#define DECKCHECK_CHESS_BANS_H

#include "deckcheck/chess/seating.h"

/* Only warns: the variant's own list is lost, and that of its ancestor stands in. */
void chess_bans_check_original(const chess_card_list *cards, const struct chess_wording *wording,
                               struct finding_list *findings);
/* False if the cards' data knows of formats, but not of this one. */
bool chess_bans_check_format(const chess_card_list *cards, const char *format,
                             struct finding_list *findings, struct error *error);

#endif
