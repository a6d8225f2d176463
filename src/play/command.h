/*
 * The table of commands, and the running of one on a scratch state. The table feeds dispatch,
 * menus, completion and help.
 */
#ifndef PLAY_COMMAND_H
#define PLAY_COMMAND_H

#include "data/content/content.h"
#include "play/journal/history.h"

struct call;

/*
 * In a usage, [brackets] mark what may be left out, a|b alternatives and ... repetition. Words in
 * lower case are typed as they stand. Those in capitals are P and Q (a player), WHO, N and M (a
 * number), CHART, COUNTER, EFFECT, ACTION, PLANE, ENCHANTMENT, CARD, DICE, RULE (NAME=VALUE),
 * RECORD (a log line's record), NAME, TEXT, X (an answer) and COMMAND.
 */
struct command {
    const char *name;
    const char *usage; /* of the arguments */
    const char *group; /* a heading for menus and help */
    const char *help;  /* one line */
    const char *needs; /* one of these comma-separated variants; NULL for none */
    bool (*run)(struct call *call);
};

/* By place from 0, in the order of the help; NULL after the last. */
const struct command *command_at(int index);
const struct command *command_find(const char *name);
/* Whether the game has a variant that the command needs. */
bool command_applies(const struct command *command, const struct state *state);

enum outcome { OUTCOME_CHANGE, OUTCOME_UNDO, OUTCOME_REDO, OUTCOME_NOTHING };

/* The caller fills in the first part, zeroes the rest, and afterwards frees state and log. */
struct attempt {
    const struct content *content;
    const struct history *history;
    struct pool *pool;
    struct state state; /* a copy of the game's */

    enum outcome outcome; /* OUTCOME_NOTHING for a blank line or comment */
    log_list log;
    int replaces;   /* for the record */
    bool forcible;  /* it was refused by a rule that force overrides */
    bool skippable; /* it was refused for something owed, which skip would drop */
};

/* Runs one line. A refusal's error has a column but no file or line. */
bool command_run(struct attempt *attempt, const char *line, struct error *error);

/* Whether retract and move would take this record: a life or counter entry that still stands. */
bool command_can_retract(const struct history *history, const struct state *state, int record);
/* The PLAYER_BITs who could fork, counter or tune if the last roll's window were reopened. */
struct late_responders {
    int can_fork, can_counter, can_tune;
};
struct late_responders command_late_responders(const struct content *content,
                                               const struct history *history,
                                               const struct state *state, struct pool *pool);

#endif
