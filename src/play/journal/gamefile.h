/*
 * A game's file on disk: locked, only ever added to, and patient when a write fails. It looks only
 * at the first line. A zeroed gamefile is no file, and may be closed.
 */
#ifndef PLAY_JOURNAL_GAMEFILE_H
#define PLAY_JOURNAL_GAMEFILE_H

#include "base/error.h"
#include "base/text.h"

#include <sys/types.h>

#define GAMEFILE_DAMAGED_ENDING ".damaged"

enum gamefile_need { NEED_NOTHING, NEED_CUTTING, NEED_CREATING, NEED_REPLACING };

struct gamefile {
    char *path;
    char *aside;             /* where a damaged file is kept, or NULL */
    int lock;                /* a descriptor, or -1 until the file exists */
    int writer;              /* the same, unless that one cannot write */
    enum gamefile_need need; /* before more can be written */
    off_t good_length;       /* of the whole blocks in the file */
    off_t synced_length;
    struct text unsynced; /* all that belongs after synced_length */
    size_t written;       /* how much of that is in the file; the rest is the backlog */
    bool name_is_unsynced;
    bool needs_upgrade;   /* the next flush starts by writing the first line of this format */
    struct error problem; /* with an empty message if there is none */
};

/* Adds the bytes of a file that starts as a game does, and takes no lock. */
bool gamefile_read(const char *path, struct text *bytes, struct error *error);
/* The same, into a zeroed gamefile that holds the lock. */
bool gamefile_open(struct gamefile *file, const char *path, struct text *bytes,
                   struct error *error);
/* A file that the first flush will create. False if the path is taken. */
bool gamefile_create(struct gamefile *file, const char *path, struct error *error);

/* The next flush drops all after that length, which must be no whole block. */
void gamefile_cut(struct gamefile *file, size_t length);
/* The next flush sets the open file aside, and puts a new one in its place. */
void gamefile_replace(struct gamefile *file);

/* Whether it has been deleted. If so it is emptied, and the next flush will create it again. */
bool gamefile_reset_if_deleted(struct gamefile *file);

/* Writes what the caller has added to unsynced. On failure, problem says why. */
bool gamefile_flush(struct gamefile *file);
/* Flushes, and waits for the disk. */
bool gamefile_sync(struct gamefile *file);
/* Does not sync. Leaves it zeroed. */
void gamefile_close(struct gamefile *file);

#endif
