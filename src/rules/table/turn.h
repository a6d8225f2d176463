/* The steps of a turn, and whose turn comes next. */
#ifndef RULES_TABLE_TURN_H
#define RULES_TABLE_TURN_H

#include "rules/engine/rules.h"

/* Each puts steps behind all others: from the start to the main phase; from there to the end. */
void turn_open(struct rules *rules);
void turn_close(struct rules *rules);
bool turn_is_closing(const struct state *state);
/* Drops all that is pending but deaths, and goes to the end step. */
void turn_cut_short(struct rules *rules);
void turn_run_backwards(struct rules *rules);

void turn_add_extra(struct rules *rules, int player, int count);
void turn_add_skips(struct rules *rules, int player, int count);
void turn_reverse(struct rules *rules);
/* Makes it that player's turn, and triggers nothing. */
void turn_correct(struct rules *rules, int player);

bool turn_skips_phase(const struct content *content, const struct state *state, enum phase phase);
/* Who will take the next turn; 0 if the dice will say. */
int turn_next_player(const struct content *content, const struct state *state, bool *extra);

#endif
