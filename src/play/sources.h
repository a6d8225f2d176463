/* The files that a new game is played with, as they are today. */
#ifndef PLAY_SOURCES_H
#define PLAY_SOURCES_H

#include "data/content/content.h"
#include "play/plan.h"

/*
 * Fills an empty content, which the caller frees whatever the result; with every_variant, not only
 * with the plan's. A broken file of the user's that the plan can do without gets a warning.
 */
bool sources_load(struct content *content, const struct session_plan *plan, bool every_variant,
                  const struct warnings *warnings, struct error *error);
/*
 * Fills an empty content with what the game's first moment needs, if nothing of the user's could
 * have a bearing on that. False, adding nothing, if it could.
 */
bool sources_load_opening(struct content *content, const struct session_plan *plan);

/* Reads the order's file into its names, which are put in the arena. */
bool sources_read_deck(struct deck_order *order, struct arena *arena,
                       const struct warnings *warnings, struct error *error);

/* Only those that these variants need. */
bool sources_add_shipped(struct content *content, const string_list *variants, struct error *error);

#endif
