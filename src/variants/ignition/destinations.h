/* Planar Ignition in play: destinations, the walk between them, refills and the cooldown. */
#ifndef VARIANTS_IGNITION_DESTINATIONS_H
#define VARIANTS_IGNITION_DESTINATIONS_H

#include "rules/engine/rules.h"

void destinations_queue_walk(struct rules *rules, int walker, int planes, bool stay);
/* The steps of a planeswalk. */
#define STEP_CHOOSE "ignition:walk"
#define STEP_REFILL "ignition:refill"
#define STEP_ARRIVE "ignition:arrive"
void destinations_choose(struct rules *rules);
void destinations_refill(struct rules *rules);
void destinations_arrive(struct rules *rules);

/* The card of that number takes the place of its owner's. */
void destinations_set(struct rules *rules, int number);
/* For the active player, after a blank. False if it is refused. */
bool destinations_change(struct rules *rules, const char *name);

/* Takes away the planes of those who have left, and walks on if one was the active plane. */
void destinations_lose_players(struct rules *rules);
void destinations_restore_player(struct rules *rules, int player);

#endif
