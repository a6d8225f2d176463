/* A finished line of the log. Its strings belong to the game, and last as long as it does. */
#ifndef GAME_LOG_H
#define GAME_LOG_H

#include "base/vec.h"

/* Stored in game files, so add to the end. */
enum log_kind {
    LOG_NOTE,
    LOG_TURN, /* "Turn 15 · Carol" */
    LOG_ROLL, /* a chart roll, a copy or a response; "Pestilence · Carol" */
    LOG_LIFE,
    LOG_COUNTER,
    LOG_DICE,
    LOG_EFFECT,
    LOG_PLANAR,
    LOG_WALK, /* a planeswalk */
    LOG_DEATH,
    LOG_WARNING,
    LOG_KIND_COUNT
};

struct log_line {
    int kind; /* enum log_kind */
    int player;
    int roll;          /* the id of a LOG_ROLL's own roll; otherwise 0 */
    int parent;        /* the roll it follows from, or 0 */
    int depth;         /* how many rolls it stands under */
    int number;        /* on the dice for LOG_ROLL; the new total for LOG_LIFE */
    const char *chart; /* of a LOG_ROLL that has a number */
    const char *text;
    const char *faces; /* that dice or a coin showed, with spaces between; or NULL */
    int record;        /* set by the history, from 1 */
};

typedef VEC(struct log_line) log_list;

#endif
