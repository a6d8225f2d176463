/*
 * Frames, and the values that they and effects hold. All live in the state, so pointers to them
 * last only until the next is added.
 */
#ifndef RULES_ENGINE_FRAME_H
#define RULES_ENGINE_FRAME_H

#include "game/state.h"

/* Adds it with a new id, which it gives, and a depth that follows from its parent. */
int frame_open(struct state *state, struct frame frame);
/* The id of the frame that its chain began with; 0 for 0. */
int frame_root(const struct state *state, int id);
/* Drops the frames and values that no step can reach, and bottoms the cards left revealed. */
void frame_sweep(struct state *state);

/* The one with exactly that player, or NULL. Names ignore letter case. */
struct value *value_find(const struct state *state, int holder, const char *name, int player);
/* Replaces its namesake. */
void value_set(struct state *state, struct value value);
/* Drops it, and what was saved under its name for each player. */
void value_forget(struct state *state, int holder, const char *name);
/* Copies what one holder has saved to another. Counters become plain numbers. */
void value_inherit(struct state *state, int from, int to);

#endif
