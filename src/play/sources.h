/* What a game is played with: for a new one the files of today, for a saved one those it pinned. */
#ifndef PLAY_SOURCES_H
#define PLAY_SOURCES_H

#include "play/journal/transcript.h"
#include "play/plan.h"

/*
 * Fills an empty content, which the caller frees whatever the result; with every_variant, not only
 * with the plan's. A broken file of the user's that the plan can do without gets a warning.
 */
bool sources_load(struct content *content, const struct session_plan *plan, bool every_variant,
                  const struct warnings *warnings, struct error *error);
/* Reads the order's file into its names, which are put in the arena. */
bool sources_read_deck(struct deck_order *order, struct arena *arena,
                       const struct warnings *warnings, struct error *error);

/*
 * Fills an empty content from the pins. The installed copy stands in for one that is lost, if it
 * can; then the notice gets a sentence, and the result is false.
 */
bool sources_restore(struct content *content, const struct transcript_scan *scan,
                     struct text *notice);

#endif
