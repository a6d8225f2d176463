/* What a game is played with: for a new one the files of today, for a saved one those it pinned. */
#ifndef PLAY_SOURCES_H
#define PLAY_SOURCES_H

#include "play/journal/transcript.h"
#include "play/session.h"

/* Fills an empty content, which the caller frees whatever the result. */
bool sources_load(struct content *content, const struct session_plan *plan,
                  const struct warnings *warnings, struct error *error);
/* Adds a name in the arena for each card of a decklist. */
bool sources_read_deck(const char *path, struct arena *arena, string_list *names,
                       const struct warnings *warnings, struct error *error);

/*
 * Fills an empty content from the pins. The installed copy stands in for one that is lost, if it
 * can; then the notice gets a sentence, and the result is false.
 */
bool sources_restore(struct content *content, const struct transcript_scan *scan,
                     struct text *notice);

#endif
