/* The game's dice. Each stream's position is in the state, so undo never changes what comes. */
#ifndef RULES_ENGINE_CHANCE_H
#define RULES_ENGINE_CHANCE_H

#include "rules/engine/rules.h"

/* Besides these, each chart has a stream. */
#define STREAM_DICE "(dice)"
#define STREAM_PLANAR "(planar)"
#define STREAM_SHUFFLE "(shuffle)"

/* The program's own dice, whatever the house rules. */
int chance_draw(struct rules *rules, const char *stream, int sides);
int chance_draw_dice(struct rules *rules, const char *stream, const struct dice *dice, int *faces);
void chance_shuffle(struct rules *rules, const char *stream, int *items, int count);

/*
 * A die inside a step: a queued real one, or one asked of the player, or the program's. It is an
 * input, so false means that the step must return. The purpose, or NULL, goes into the question.
 */
bool chance_die(struct rules *rules, int player, int sides, const char *purpose, int *face);
/* One of the players, by such a die. */
bool chance_player(struct rules *rules, int players, const char *purpose, int *player);

#endif
