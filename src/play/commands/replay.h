/*
 * Giving recorded commands again, to a game in which an earlier entry was different. What happened
 * at the table cannot be changed: the same people took the turns, the dice showed the same, and
 * nobody left who is still there. A replay that cannot keep to that is refused.
 */
#ifndef PLAY_COMMANDS_REPLAY_H
#define PLAY_COMMANDS_REPLAY_H

#include "play/command.h"

/* A record in force. Where a line is NULL, nothing is given in its place. */
struct replayed {
    int record;
    const char *stands;    /* as the slips that were put right before have left it */
    const char *should_be; /* the same pointer, but for the entry that is being put right */
};

/* Borrows its strings. */
struct replay_script {
    struct state start;         /* before the oldest */
    VEC(struct replayed) lines; /* newest first, from the latest record on */
};

/*
 * Gives the state that the call's game would be in, in place of a zeroed one. The records of
 * answers and rolls that would never have been asked for are added to its retracted ones.
 */
bool replay_mended(struct call *call, const struct replay_script *script, struct state *mended);

#endif
