/* The user's saved games. Lists own their strings until archive_free. */
#ifndef PLAY_JOURNAL_ARCHIVE_H
#define PLAY_JOURNAL_ARCHIVE_H

#include "base/arena.h"
#include "base/error.h"
#include "base/vec.h"

#include <time.h>

struct saved_game {
    const char *path;
    const char *name; /* the file's, without folder or ending: "2026-12-25-1930" */
    time_t played;    /* last */
    long played_nanoseconds;
    const char *players; /* "Alice, Bob" */
    const char *variants;
    int turn;
    int seconds;
    bool over;
    const char *winner;  /* or NULL */
    const char *problem; /* why it cannot be opened, or NULL */
};

struct archive {
    VEC(struct saved_game) games; /* last played first */
    struct error problem; /* why the folder cannot be read; otherwise with an empty message */
    struct arena arena;
};

/* Into a zeroed archive. */
void archive_list(struct archive *archive);
void archive_free(struct archive *archive);

/* The caller frees these three. */
/* An unused path for a new game, in a folder that now exists; NULL if it cannot be made. */
char *archive_new_path(struct error *error);
/* The game last played, finished or not. Reads no game. With none, the error's message is empty. */
char *archive_latest(struct error *error);
/* A game by its path, its name, or its place in the list from 1. */
char *archive_find(const char *game, struct error *error);

/* Adds the planes, home first, of that player's last Planar Ignition game; false if none. */
bool archive_last_pool(const char *player, struct arena *arena, string_list *planes);

#endif
