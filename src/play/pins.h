/*
 * Which files a game keeps a copy of: those that it uses, from when it first does. Files that hold
 * the same thing, such as a chart and its replaced rows, are pinned together. Pins borrow their
 * text from a content or from the game's bytes.
 */
#ifndef PLAY_PINS_H
#define PLAY_PINS_H

#include "play/journal/transcript.h"

/* Pins what the state and its log lines use, and the named files, for the state's edition. */
void pins_update(struct transcript *game, const struct content *content, const struct state *state,
                 const log_list *log, const string_list *named);
/*
 * Fills an empty content from the edition's pins. The installed copy stands in for a pin that is
 * lost, if it can; then the notice gets a sentence, and the result is false.
 */
bool pins_restore(struct transcript *game, struct content *content, struct text *notice);
/* Adds what is installed and the game has not used yet: charts, and the variants that are always
 * on. */
void pins_add_unpinned(const struct transcript *game, struct content *content);
/* Whether the user's files for anything that is pinned are different now. */
bool pins_are_stale(const struct transcript *game, const struct content *content);
/* Fills an empty content with the files as they are now, and with the pins of what has gone. */
bool pins_load_afresh(const struct transcript *game, struct content *fresh, struct error *error);
/* Pins, for an edition that it gives, the fresh files in place of the present edition's. */
int pins_renew(struct transcript *game, const struct content *fresh);

#endif
