/*
 * Dying, Spite Rolls, and leaving the game. One step sees all who are dying together through: it
 * looks at the state afresh each time it comes up, so a late correction simply withdraws it.
 */
#ifndef RULES_TABLE_DEATH_H
#define RULES_TABLE_DEATH_H

#include "rules/engine/rules.h"

#define STEP_DEATH "death:settle"

/* Whether no gain of life would save them. */
bool death_is_lost_otherwise(const struct player *player);
/* Puts that step at the front if somebody is dying and it is not on the agenda yet. */
void death_check(struct rules *rules);

/* A NULL reason is worked out from the player's totals. */
void death_put_out(struct rules *rules, int player, const char *reason);
/* A loss that the totals do not show. It is confirmed like any other. */
void death_defeat(struct rules *rules, int player, const char *reason);
void death_revive(struct rules *rules, int player);
/* Ends the game with that winner, or 0 for a draw. */
void death_declare(struct rules *rules, int winner);

#endif
