/*
 * What has happened in a game: a record for each accepted command, numbered from 1, and the log.
 * The first record is the set-up, which cannot be undone. The history owns all it hands out;
 * pointers to records and lines last until the next command, and their strings until it is freed.
 */
#ifndef PLAY_HISTORY_H
#define PLAY_HISTORY_H

#include "base/pool.h"
#include "game/log.h"
#include "game/state.h"

struct history;

struct record {
    const char *command; /* as it was given */
    int seconds;         /* of play when it was given */
    int previous;        /* the record that was in force before it, or 0 */
    int replaces;        /* it took back the records in force from this one on; or 0 */
    bool undone;
    int first_line; /* from 0 */
    int line_count;
};

int history_record_count(const struct history *history);
/* NULL if there is none of that number. */
const struct record *history_record(const struct history *history, int number);
/* The newest record in force, which undo would take back unless it is the first. */
int history_latest(const struct history *history);
/* The record that redo would bring back, or 0. */
int history_redoable(const struct history *history);

int history_line_count(const struct history *history);
const struct log_line *history_line(const struct history *history, int index);
/* Whether the line was undone, or taken back by a record that is in force. */
bool history_is_struck(const struct history *history, const struct log_line *line);

/* Turns the state just after that record into the state just before it. */
void history_revert(const struct history *history, int number, struct state *state,
                    struct pool *pool);

#endif
