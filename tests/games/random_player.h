/* Makes up commands for a game. Each function adds one to an empty text. */
#ifndef GAMES_RANDOM_PLAYER_H
#define GAMES_RANDOM_PLAYER_H

#include "base/random.h"
#include "play/session.h"

/* Something that the prompt offers, or "next" if nothing is owed. True if it must be accepted. */
bool player_comply(struct random *random, const struct session *session, struct text *line);
/* What tables often do unprompted. It may be refused. */
void player_play(struct random *random, const struct session *session, struct text *line);
/* Any command or aid, with arguments that are right, odd or wrong. */
void player_meddle(struct random *random, const struct session *session, struct text *line);
/* A blow that should kill somebody. */
void player_attack(struct random *random, const struct session *session, struct text *line);

static inline bool one_in(struct random *random, int count)
{
    return random_die(random, count) == 1;
}

/* From 0 to count - 1. */
static inline int any_below(struct random *random, int count)
{
    return random_die(random, count) - 1;
}

#endif
