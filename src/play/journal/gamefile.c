#include "play/journal/gamefile.h"

#include "base/file.h"
#include "play/journal/block.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* O_NONBLOCK keeps a named pipe from holding us up until it is refused. */
enum { OPEN_FLAGS = O_CLOEXEC | O_NONBLOCK | O_NOCTTY };

static bool unreadable(const char *path, struct error *error)
{
    return error_at(error, path, 0, 0, "cannot read it (%s); check the name and its permissions",
                    strerror(errno));
}

static bool read_up_to(int descriptor, struct text *bytes, size_t length)
{
    char *room = memcpy(mem_large(length + 1), text_string(bytes), bytes->length);
    free(bytes->chars);
    *bytes = (struct text){room, bytes->length, length + 1};
    ssize_t got = 1;
    while (bytes->length < length && (got > 0 || (got < 0 && errno == EINTR))) {
        got = read(descriptor, bytes->chars + bytes->length, length - bytes->length);
        bytes->length += got > 0 ? (size_t)got : 0;
    }
    bytes->chars[bytes->length] = '\0';
    return got >= 0;
}

/* The first line is judged alone, since the wrong file may be a huge one. */
static bool read_game(int descriptor, const char *path, struct text *bytes, struct error *error)
{
    enum { FIRST_LINE_ROOM = 64 };
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return unreadable(path, error);
    if (!S_ISREG(status.st_mode))
        return error_at(error, path, 0, 0, "this is not an ordinary file; name a game file");
    if (!read_up_to(descriptor, bytes, FIRST_LINE_ROOM))
        return unreadable(path, error);
    if (!block_take_first_line(&(struct cursor){bytes->chars, bytes->chars + bytes->length},
                               error)) {
        error_place(error, path, 1, 1);
        return false;
    }
    size_t length = (size_t)status.st_size;
    return length <= bytes->length || read_up_to(descriptor, bytes, length) ||
           unreadable(path, error);
}

bool gamefile_read(const char *path, struct text *bytes, struct error *error)
{
    int descriptor = open(path, O_RDONLY | OPEN_FLAGS);
    if (descriptor < 0)
        return unreadable(path, error);
    bool done = read_game(descriptor, path, bytes, error);
    close(descriptor);
    return done;
}

static bool is_same_file(int descriptor, const char *path)
{
    struct stat held;
    struct stat named;
    return fstat(descriptor, &held) == 0 && stat(path, &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

/* A file system that has no locks does not keep a game from being played. */
static bool take_lock(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool gamefile_open(struct gamefile *file, const char *path, struct text *bytes, struct error *error)
{
    int writer = open(path, O_RDWR | OPEN_FLAGS);
    int lock = writer >= 0 ? writer : open(path, O_RDONLY | OPEN_FLAGS);
    if (lock < 0)
        return unreadable(path, error);
    *file = (struct gamefile){.path = mem_copy_string(path), .lock = lock, .writer = writer};
    if (!take_lock(lock) || !is_same_file(lock, path))
        return error_at(
            error, path, 0, 0,
            "this game is open in another Tableside; quit that one, or start a new game");
    if (!read_game(lock, path, bytes, error))
        return false;
    file->good_length = file->synced_length = (off_t)bytes->length;
    /* The game last opened is the one to resume, even if nothing is added to it. */
    futimens(lock, NULL);
    return true;
}

static bool exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool gamefile_create(struct gamefile *file, const char *path, struct error *error)
{
    if (exists(path))
        return error_at(error, path, 0, 0, "there is a file of this name already; choose another");
    *file = (struct gamefile){
        .path = mem_copy_string(path), .lock = -1, .writer = -1, .need = NEED_CREATING};
    return true;
}

void gamefile_cut(struct gamefile *file, size_t length)
{
    file->good_length = file->synced_length = (off_t)length;
    file->need = NEED_CUTTING;
}

void gamefile_replace(struct gamefile *file)
{
    /* Through a symbolic link, it is the game that is replaced and not the link. */
    struct stat status;
    bool is_link = lstat(file->path, &status) == 0 && S_ISLNK(status.st_mode);
    char *real = is_link ? realpath(file->path, NULL) : NULL;
    if (real) {
        free(file->path);
        file->path = real;
    }
    struct text aside = {0};
    text_add_format(&aside, "%s" GAMEFILE_DAMAGED_ENDING, file->path);
    for (int number = 2; exists(aside.chars); number++) {
        text_truncate(&aside, 0);
        text_add_format(&aside, "%s.%d" GAMEFILE_DAMAGED_ENDING, file->path, number);
    }
    file->aside = text_take(&aside);
    file->good_length = file->synced_length = 0;
    file->need = NEED_REPLACING;
}

bool gamefile_reset_if_deleted(struct gamefile *file)
{
    struct stat status;
    if (file->need == NEED_CREATING || fstat(file->lock, &status) != 0 || status.st_nlink)
        return false;
    text_free(&file->unsynced);
    file->written = 0;
    file->good_length = file->synced_length = 0;
    file->need = NEED_CREATING;
    return true;
}

static void close_descriptors(struct gamefile *file)
{
    if (file->writer >= 0 && file->writer != file->lock)
        close(file->writer);
    if (file->lock >= 0)
        close(file->lock);
}

/* Gives the file a name that is not taken. Where there are no hard links, it loses the old one. */
static bool add_name(const char *from, const char *to)
{
    if (link(from, to) == 0)
        return true;
    if (exists(to)) {
        errno = EEXIST;
        return false;
    }
    return rename(from, to) == 0;
}

static bool move_into_place(const struct gamefile *file, const char *temporary)
{
    if (file->need == NEED_CREATING)
        return add_name(temporary, file->path);
    return (is_same_file(file->lock, file->aside) || add_name(file->path, file->aside)) &&
           rename(temporary, file->path) == 0;
}

/* So that the path never names half a game, or one that is not locked. */
static bool write_whole(struct gamefile *file)
{
    struct text temporary = {0};
    text_add_format(&temporary, "%s.XXXXXX", file->path);
    int descriptor = mkstemp(temporary.chars);
    bool done = descriptor >= 0 && fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0 &&
                take_lock(descriptor) &&
                file_write_all(descriptor, file->unsynced.chars, file->unsynced.length) &&
                move_into_place(file, temporary.chars);
    int reason = errno;
    if (descriptor >= 0)
        unlink(temporary.chars);
    if (done) {
        close_descriptors(file);
        file->lock = file->writer = descriptor;
        file->name_is_unsynced = true;
    } else if (descriptor >= 0) {
        close(descriptor);
    }
    text_free(&temporary);
    errno = reason;
    return done;
}

static bool find_writer(struct gamefile *file)
{
    if (file->writer >= 0)
        return true;
    errno = ENOENT;
    if (is_same_file(file->lock, file->path))
        file->writer = open(file->path, O_WRONLY | OPEN_FLAGS);
    return file->writer >= 0;
}

static bool sync_descriptor(int descriptor)
{
#ifdef F_FULLFSYNC
    if (fcntl(descriptor, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(descriptor) == 0 || errno == EINVAL;
}

/* The line differs by one byte, so it cannot tear. It is on the disk before anything follows. */
static bool upgrade(struct gamefile *file)
{
    file->needs_upgrade = lseek(file->writer, 0, SEEK_SET) < 0 ||
                          !file_write_all(file->writer, GAME_FIRST_LINE, strlen(GAME_FIRST_LINE)) ||
                          !sync_descriptor(file->writer);
    return !file->needs_upgrade;
}

static bool write_backlog(struct gamefile *file)
{
    if (!find_writer(file) || (file->needs_upgrade && !upgrade(file)) ||
        (file->need == NEED_CUTTING && ftruncate(file->writer, file->good_length) != 0))
        return false;
    file->need = NEED_CUTTING; /* unless all goes well */
    return lseek(file->writer, file->synced_length + (off_t)file->written, SEEK_SET) >= 0 &&
           file_write_all(file->writer, text_string(&file->unsynced) + file->written,
                          file->unsynced.length - file->written);
}

static bool fail(struct gamefile *file)
{
    int reason = errno;
    bool is_full = reason == ENOSPC || reason == EDQUOT || reason == EFBIG;
    return error_at(&file->problem, file->path, 0, 0, "cannot save the game (%s); %s",
                    strerror(reason),
                    is_full ? "make room on the disk, or save it elsewhere"
                            : "check its folder and permissions, or save it elsewhere");
}

bool gamefile_flush(struct gamefile *file)
{
    if (file->need == NEED_NOTHING && file->written == file->unsynced.length)
        return true;
    bool is_new = file->need == NEED_CREATING || file->need == NEED_REPLACING;
    if (!(is_new ? write_whole(file) : write_backlog(file)))
        return fail(file);
    file->need = NEED_NOTHING;
    file->written = file->unsynced.length;
    file->good_length = file->synced_length + (off_t)file->written;
    file->problem.message[0] = '\0';
    return true;
}

/* Not every file system can do this, and the game is no worse off for the attempt. */
static void sync_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    char *folder = slash ? mem_copy_chars(path, (size_t)(slash - path) + 1) : mem_copy_string(".");
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        sync_descriptor(descriptor);
        close(descriptor);
    }
    free(folder);
}

bool gamefile_sync(struct gamefile *file)
{
    if (!gamefile_flush(file))
        return false;
    if (file->written && !sync_descriptor(file->writer)) {
        /* The system may have dropped what it could not write, so that is written again. */
        file->written = 0;
        return fail(file);
    }
    file->synced_length = file->good_length;
    file->written = 0;
    text_free(&file->unsynced);
    if (file->name_is_unsynced)
        sync_folder(file->path);
    file->name_is_unsynced = false;
    return true;
}

void gamefile_close(struct gamefile *file)
{
    if (file->path)
        close_descriptors(file);
    free(file->path);
    free(file->aside);
    text_free(&file->unsynced);
    *file = (struct gamefile){0};
}
