/* Mending an earlier entry in the present, without going back on what came after it. */
#ifndef RULES_TABLE_AMEND_H
#define RULES_TABLE_AMEND_H

#include "rules/engine/rules.h"

/*
 * The two are states of the same earlier moment: as the entry left it, and as it should have been.
 * Their difference in life, counters and commander damage is made good. False if that is refused.
 */
bool amend_players(struct rules *rules, const struct state *was, const struct state *should_be);

#endif
