/* Banned cards in a Chess Magic deck. */
#ifndef RULES_CHESS_BANS_H
#define RULES_CHESS_BANS_H

#include "rules/chess/seating.h"

/* Only warns: the variant's own list is lost, and that of its ancestor stands in. */
void chess_bans_check_original(const chess_card_list *cards, const struct chess_wording *wording,
                               struct finding_list *findings);
/* False if the cards' data knows of formats, but not of this one. */
bool chess_bans_check_format(const chess_card_list *cards, const char *format,
                             struct finding_list *findings, struct error *error);

#endif
