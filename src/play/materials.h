/* What a game is played with: for a new one the files of today, for a saved one those it pinned. */
#ifndef PLAY_MATERIALS_H
#define PLAY_MATERIALS_H

#include "play/session.h"
#include "play/transcript.h"

/* Fills an empty content, which the caller frees whatever the result. */
bool materials_load(struct content *content, const struct session_plan *plan,
                    const struct warnings *warnings, struct error *error);
/* Adds a name in the arena for each card of a decklist. */
bool materials_read_deck(const char *path, struct arena *arena, string_list *names,
                         const struct warnings *warnings, struct error *error);

/*
 * Fills an empty content from the pins. The installed copy stands in for one that is lost, if it
 * can; then the notice gets a sentence, and the result is false.
 */
bool materials_restore(struct content *content, const struct findings *findings,
                       struct text *notice);

#endif
