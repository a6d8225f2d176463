/*
 * What has happened in a game: a record for each accepted command, numbered from 1, and the log.
 * The first record is the set-up, which cannot be undone. The history owns all it hands out;
 * pointers to records and lines last until the next command, and their strings until it is freed.
 */
#ifndef PLAY_JOURNAL_HISTORY_H
#define PLAY_JOURNAL_HISTORY_H

#include "base/pool.h"
#include "game/log.h"
#include "game/state.h"

struct history;

struct record {
    const char *command; /* as it was given */
    int seconds;         /* of play when it was given */
    int previous;        /* the record that was in force before it, or 0 */
    int replaces;        /* it took back the records in force from this one on; or 0 */
    int taken_back;      /* above 0 while a record in force replaces it */
    bool undone;
    int first_line; /* from 0 */
    int line_count;
    const char *changes; /* as game/codec/fields.h has them, with no NUL after */
    size_t changes_length;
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

/*
 * Turns the state just after that record into the state just before it, or the other way. False,
 * with the state as it was, if the record does not fit or the result would be unsound.
 */
bool history_revert(const struct history *history, int number, struct state *state,
                    struct pool *pool);
bool history_replay(const struct history *history, int number, struct state *state,
                    struct pool *pool);

/* The rest is for whoever keeps the history. None of it touches a state. */

/* Deeper lines are kept at this depth. */
enum { HISTORY_DEEPEST = 100000 };

struct history *history_new(void) NEVER_NULL;
/* Takes NULL. */
void history_free(struct history *history);
/* For the strings of records and lines. */
struct arena *history_arena(struct history *history);
/* Whether a new record may have this as its replaces. */
bool history_can_replace(const struct history *history, int number);
/* Takes the command, seconds, replaces and changes. All strings must outlast the history. */
void history_add(struct history *history, const struct record *record, const log_list *lines);
/* There must be something to undo or redo. */
void history_undo(struct history *history);
void history_redo(struct history *history);

#endif
