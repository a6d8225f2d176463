#include "play/follower.h"

#include "play/journal/archive.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void follower_begin(struct follower *follower, const char *path)
{
    *follower = (struct follower){.path = path ? mem_copy_string(path) : NULL,
                                  .is_named = path != NULL,
                                  .since = path ? time(NULL) : 0};
}

static void look_for_next_game(struct follower *follower)
{
    struct error ignored;
    struct stat status;
    char *latest = archive_latest(&ignored);
    if (latest && !string_equal(latest, follower->path) && stat(latest, &status) == 0 &&
        status.st_mtime >= follower->since) {
        free(follower->path);
        follower->path = latest;
        follower->is_settled = false;
    } else {
        free(latest);
    }
}

static bool lose_sight(struct follower *follower)
{
    bool is_news = !follower->is_lost;
    follower->is_lost = true;
    return is_news;
}

/* True if the turn's minute has changed. */
static bool run_clock(struct follower *follower, const struct stat *status)
{
    if (!follower->session)
        return false;
    int minute = session_turn_seconds(follower->session) / 60;
    time_t age = time(NULL) - status->st_mtime;
    session_run_clock_on(follower->session, age < INT_MAX ? (int)age : INT_MAX);
    return minute != session_turn_seconds(follower->session) / 60;
}

bool follower_catch_up(struct follower *follower)
{
    if (!follower->is_named ||
        (follower->session && state_is_over(session_state(follower->session))))
        look_for_next_game(follower);
    struct stat status;
    if (!follower->path || stat(follower->path, &status) != 0) {
        follower->is_settled = false;
        return lose_sight(follower);
    }
    struct stamp stamp = cache_stamp(&status);
    if (follower->is_settled && memcmp(&stamp, &follower->stamp, sizeof stamp) == 0)
        return run_clock(follower, &status);
    follower->stamp = stamp;
    follower->is_settled = cache_can_trust(&status);
    struct error ignored;
    struct session *session = session_read(follower->path, &ignored);
    if (!session)
        return lose_sight(follower);
    session_close(follower->session);
    follower->session = session;
    follower->is_lost = false;
    run_clock(follower, &status);
    if (status.st_mtime > follower->since)
        follower->since = status.st_mtime;
    return true;
}

void follower_end(struct follower *follower)
{
    session_close(follower->session);
    free(follower->path);
}
