/* Planar Ignition's set-up: each player's pool, and then the decider. */
#ifndef VARIANTS_IGNITION_POOLS_H
#define VARIANTS_IGNITION_POOLS_H

#include "rules/engine/rules.h"

#define STEP_POOLS "pools:choose"
#define STEP_DECIDER "pools:decider"

enum { SMALLEST_POOL = 3, LARGEST_POOL = 5 };

/* The two steps, and what skipping each does. */
void pools_wait(struct rules *rules);
void pools_deal_the_rest(struct rules *rules);
void pools_choose_decider(struct rules *rules);
void pools_skip_decider(struct rules *rules);
/* Whether they can still be changed; if not, the command is refused. */
bool pools_are_open(struct rules *rules);
/* Home plane first. If it is refused, culprit is the place of the name at fault, or -1. */
bool pools_choose(struct rules *rules, int player, const string_list *names, int *culprit);
/* New pools for the PLAYER_BITs. A size of 0 is that of the others' pools, or the house rule's. */
void pools_deal(struct rules *rules, int players, int size);

#endif
