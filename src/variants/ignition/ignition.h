/* Planar Ignition in play: destinations, the walk between them, refills and the cooldown. */
#ifndef VARIANTS_IGNITION_IGNITION_H
#define VARIANTS_IGNITION_IGNITION_H

#include "rules/engine/rules.h"

void ignition_queue_walk(struct rules *rules, int walker);
/* The card of that number takes the place of its owner's. */
void ignition_set_destination(struct rules *rules, int number);
/* For the active player, after a blank. False if it is refused. */
bool ignition_change_destination(struct rules *rules, const char *name);

/* Takes away the planes of those who have left, and walks on if one was the active plane. */
void ignition_lose_players(struct rules *rules);
void ignition_restore_player(struct rules *rules, int player);

#endif
