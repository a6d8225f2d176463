/* Planeswalking and chaos, for Planechase and Planar Ignition alike. */
#ifndef VARIANTS_PLANAR_WALK_H
#define VARIANTS_PLANAR_WALK_H

#include "rules/engine/rules.h"

/* Queues the turning up of Planechase's first plane. */
void walk_queue_start(struct rules *rules);
/* To the next card, or if planes is not 0 to so many planes; with stay, no plane is left. */
void walk_queue(struct rules *rules, int walker, int planes, bool stay);

/* Leaves every face-up plane and phenomenon. */
void walk_leave(struct rules *rules);
/* Turns the card up, and gives the id of its effect, whose arrival is for the caller to fire. */
int walk_reach(struct rules *rules, int walker, int card);
/* Leaves, and goes to that card with all that it triggers. */
void walk_to(struct rules *rules, int walker, int card);

void walk_chaos_ensues(struct rules *rules);
/* One card's ability. Its effect is 0 if it is not face up. */
void walk_run_chaos(struct rules *rules, int number, int effect);

#endif
