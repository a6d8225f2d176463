/*
 * The table of commands, and the running of one on a scratch state. The table feeds dispatch,
 * menus, completion and help.
 */
#ifndef PLAY_COMMAND_H
#define PLAY_COMMAND_H

#include "data/content/content.h"
#include "play/journal/history.h"

struct call;

enum command_trait {
    TRAIT_ENTRY = 1,   /* it can be taken back as a slip */
    TRAIT_IN_PLAY = 2, /* it is refused once the game is over */
    TRAIT_ANYBODY = 4, /* its players may have left */
};

struct command {
    const char *name;
    const char *usage; /* of the arguments, as base/usage.h has it */
    const char *group; /* a heading for menus and help */
    const char *help;  /* one line */
    const char *needs; /* one of these comma-separated variants; NULL for none */
    bool (*run)(struct call *call); /* its arguments have been read and checked */
    int traits;
    int lowest, highest; /* of its numbers; a highest of 0 is the limit on all amounts */
    const struct entry *aid;
};

/* By place from 0, in the order of the help; NULL after the last. */
const struct command *command_at(int index);
const struct command *command_find(const char *name);
/* The command or aid that the name means in this game. Its name is NULL if there is none. */
struct command command_named(const struct content *content, const struct state *state,
                             const char *name);
/* Whether an aid of that name is never reached. Any other command gives way to an aid. */
bool command_hides_aid(const char *name);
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

bool command_can_retract(const struct history *history, const struct state *state, int record);
/* What can be done to a record: "retract", and the parts of "amend RECORD N to WHO from WHO". */
struct slip_offer {
    bool can_retract;
    bool has_amount;
    bool has_victim; /* so that "move" takes it too */
    bool has_attacker;
};
struct slip_offer command_slip_offer(const struct content *content, const struct history *history,
                                     const struct state *state, int record);
/* The PLAYER_BITs who could fork, counter or tune if the last roll's window were reopened. */
struct late_responders {
    int can_fork, can_counter, can_tune;
};
struct late_responders command_late_responders(const struct content *content,
                                               const struct history *history,
                                               const struct state *state, struct pool *pool);

#endif
