/* Going back to an earlier state of the game, for the commands that mend a slip. */
#ifndef PLAY_COMMANDS_REWIND_H
#define PLAY_COMMANDS_REWIND_H

#include "play/commands/call.h"

/* Splits the record's command into zeroed words, and gives the place of its name, past "force". */
int rewind_split(const struct history *history, int record, struct words *words);
/* The place of that name in the NULL-terminated list, or -1. */
int rewind_command_in(const struct history *history, int record, const char *const *names);
/* Whether it is "roll on CHART". */
bool rewind_is_extra_roll(const struct history *history, int record);
/* The newest record in force that is one of wanted, if only skipped ones follow it; or 0. */
int rewind_find(const struct history *history, const char *const *wanted,
                const char *const *skipped);
/* Turns the present state into the one before that record, which must be in force. */
bool rewind_state(const struct history *history, int record, struct state *state,
                  struct pool *pool);
/* Does so to the call's own state, and marks the records since as taken back. */
bool rewind_call(struct call *call, int record);

/* The record that closed the last roll's window, if only answers have followed; or 0. */
int rewind_last_pass(const struct history *history);

#endif
