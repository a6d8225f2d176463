/* years TABLESIDE FOLDER GAME: how the program does with 2,000 copies of a saved game, and with 20.
 */
#include "base/arena.h"
#include "base/file.h"
#include "bench/child.h"
#include "bench/report.h"

#include <stdlib.h>
#include <unistd.h>

enum { FEW = 20, MANY = 2000, RUNS = 15, TARGET = 15 };

static struct arena arena;

static const char *fill_home(const char *folder, const char *game, int count)
{
    const char *home = arena_format(&arena, "%s/%d", folder, count);
    const char *games = arena_format(&arena, "%s/.local/state/tableside", home);
    struct error error;
    if (!file_make_folder(games, &error))
        bench_fail("%s", error.message);
    struct text bytes = {0};
    for (int i = 1; i < count; i++)
        if (link(game, arena_format(&arena, "%s/%d-%02d-%02d-1930.game", games, 2020 + i / 336,
                                    1 + i / 28 % 12, 1 + i % 28)) != 0)
            bench_fail("cannot link %s into %s", game, games);
    /* The latest is a copy, since opening it would otherwise touch them all. */
    if (!file_read(game, &bytes, &error) ||
        !file_save(arena_format(&arena, "%s/latest.game", games), &bytes, &error))
        bench_fail("%s", error.message);
    text_free(&bytes);
    return home;
}

/* With a text, it is a screen that is timed to its first frame. */
static double time_once(const char *const *arguments, const char *text)
{
    if (!text)
        return child_run(arguments);
    struct child child = child_start(arguments, text);
    child_stop(&child);
    return child.start_time;
}

/* The first run of each is not counted: it may have to fill the cache. */
static void compare(const char *name, const char *const *homes, const char *const *arguments,
                    const char *text)
{
    samples times[2] = {0};
    for (int run = 0; run <= RUNS; run++) {
        for (int i = 0; i < 2; i++) {
            setenv("HOME", homes[i], 1);
            double time = time_once(arguments, text);
            if (run)
                *VEC_ADD(&times[i]) = time;
        }
    }
    report_ratio(name, "ms", &times[1], &times[0], "20", TARGET);
    VEC_FREE(&times[0]);
    VEC_FREE(&times[1]);
}

int main(int argc, char **argv)
{
    if (argc != 4)
        bench_fail("run this with make bench");
    const char *program = argv[1];
    const char *homes[] = {fill_home(argv[2], argv[3], FEW), fill_home(argv[2], argv[3], MANY)};
    const char *script = arena_format(&arena, "%s/script", argv[2]);
    struct text line = {0};
    struct error error;
    text_add(&line, "pool Alice last\n");
    if (!file_save(script, &line, &error))
        bench_fail("%s", error.message);
    bench_set_environment();
    sleep(1); /* a file that has only just changed is not cached */
    compare("games, of 2,000", homes, (const char *[]){program, "games", NULL}, NULL);
    compare("stats", homes, (const char *[]){program, "stats", NULL}, NULL);
    compare("pool P last", homes,
            (const char *[]){program, "run", "--players", "Alice,Bob", "--with", "ignition", script,
                             NULL},
            NULL);
    compare("set-up screen", homes, (const char *[]){program, NULL}, "quit");
    text_free(&line);
    arena_free(&arena);
    return EXIT_SUCCESS;
}
