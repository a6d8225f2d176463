/*
 * What is happening now: worked out from the state, the prompt and the latest lines of the log,
 * so it is the same after an undo, a restart or on a second screen. A moment borrows from those
 * and from the view; the rest is in the arena that was given. Strings are never NULL.
 */
#ifndef RULES_VIEW_MOMENT_H
#define RULES_VIEW_MOMENT_H

#include "game/log.h"
#include "rules/view/vitals.h"

enum moment_kind {
    MOMENT_TURN, /* it begins, or the game does */
    MOMENT_ROLL,
    MOMENT_CARD,
    MOMENT_DICE, /* or a coin, or the planar die */
    MOMENT_DYING,
    MOMENT_OUT,
    MOMENT_MAIN,
    MOMENT_OVER,
};

/* The lines in force, oldest first: those of this turn, and all of the last action that had any. */
struct recent {
    const struct log_line **lines;
    int count;
    int action; /* the first of that action's */
};

/* A name and what it means: a row, a card, something due. */
struct passage {
    enum spot_kind kind;       /* SPOT_NONE unless it has just come up */
    const struct chart *chart; /* NULL unless it is a chart's row */
    int number;
    const char *heading; /* what kind of thing it is, or when it is due */
    const char *name;
    const char *caption;
    const char *text;
    const char *help;
};

struct passages {
    struct passage *at;
    int count;
};

struct sayings {
    const char **at;
    int count;
};

struct moment {
    enum moment_kind kind;
    int player;           /* whom it is about, or 0 */
    const char *shout[2]; /* a few words for the far seats, and fewer */
    const char *headline; /* "" if the first subject says it */
    const char *advice;
    bool is_loss, is_gain;    /* of life, if that is what is shouted */
    struct passages subjects; /* to be read aloud */
    struct sayings faces;     /* "6", "heads", "chaos" */
    bool faces_lead;          /* the subjects came of them, and not they of a subject */
    struct sayings results;
    struct passages outlook; /* what the upkeep will do, or this turn's rolls */
};

struct moment moment_of(const struct situation *source, struct recent recent, struct arena *arena);
/* Whether a turn that has run so long is over the house's limit. */
bool moment_is_overtime(const struct state *state, int turn_seconds);

#endif
