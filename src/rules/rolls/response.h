/*
 * The window in which a roll can be answered. A RollFork or CounterRoll is itself a roll, with a
 * window of its own; a Chaos Tune is not. Each function acts on the roll whose window is open.
 */
#ifndef RULES_ROLLS_RESPONSE_H
#define RULES_ROLLS_RESPONSE_H

#include "rules/engine/rules.h"

struct frame *response_top(const struct state *state) NEVER_NULL;

/* Where a copy gives a RollFork back, each player has one fork only, or it would never end. */
int response_spent_forkers(const struct rules *rules, const struct frame *frame);
void response_fork(struct rules *rules, int player);
void response_counter(struct rules *rules, int player);
void response_tune(struct rules *rules, int player, const struct entry *row, int number);

#endif
