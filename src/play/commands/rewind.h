/* Going back to an earlier state of the game, for the commands that mend a slip. */
#ifndef PLAY_COMMANDS_REWIND_H
#define PLAY_COMMANDS_REWIND_H

#include "play/command.h"

/* The place of the record's command in the NULL-terminated list of names, or -1. */
int rewind_command_in(const struct history *history, int record, const char *const *names);
/* The newest record in force that is one of wanted, if only skipped ones follow it; or 0. */
int rewind_find(const struct history *history, const char *const *wanted,
                const char *const *skipped);
/* Does so to the call's own state, and marks the records since as taken back. */
bool rewind_call(struct call *call, int record);

/* The record that closed the last roll's window, if only answers have followed; or 0. */
int rewind_last_pass(const struct history *history);

/* The PLAYER_BITs who could fork, counter or tune if the last roll's window were reopened. */
struct late_responders {
    int can_fork, can_counter, can_tune;
};

struct late_responders rewind_late_responders(const struct content *content,
                                              const struct history *history,
                                              const struct state *state, struct pool *pool);

#endif
