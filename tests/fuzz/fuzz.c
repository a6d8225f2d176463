#include "fuzz/fuzz.h"

#include "base/utf8.h"
#include "base/words.h"
#include "games/random_player.h"
#include "games/random_referee.h"

#include <glob.h>
#include <limits.h>
#include <unistd.h>

void fuzz_require(bool holds, const char *problem)
{
    if (holds)
        return;
    (void)fprintf(stderr, "# %s: %s\n", fuzz_target, problem);
    abort();
}

void fuzz_check_error(const struct error *error)
{
    fuzz_require(error->message[0], "an error has no message");
    fuzz_require(utf8_is_clean(error->message), "an error is unfit to show");
}

static void check_warning(void *context, const struct error *warning)
{
    (void)context;
    fuzz_check_error(warning);
}

const struct warnings fuzz_warnings = {check_warning};

const char *fuzz_file(const void *data, size_t size)
{
    static char path[PATH_MAX];
    const char *folder = getenv("FUZZ_FOLDER");
    fuzz_require(folder != NULL, "set FUZZ_FOLDER to an empty folder, or use tests/fuzz/run.sh");

    /* Opening a damaged game leaves a second file. */
    glob_t found;
    (void)snprintf(path, sizeof path, "%s/input*", folder);
    if (glob(path, 0, NULL, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc; i++)
            unlink(found.gl_pathv[i]);
    globfree(&found);

    (void)snprintf(path, sizeof path, "%s/input", folder);
    FILE *file = fopen(path, "wb");
    fuzz_require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0,
                 "cannot write the input to a file");
    return path;
}

struct session *fuzz_new_game(const char *variants, const char *chart_file)
{
    struct session_plan plan = {.setup = {.life = 20, .seed = "1"}, .shipped_only = true};
    struct arena arena = {0};
    struct error error = {0};
    words_split_commas("A,B,C,D", &arena, &plan.setup.players);
    words_split_commas(variants, &arena, &plan.setup.variants);
    if (chart_file)
        *VEC_ADD(&plan.chart_files) = chart_file;
    struct session *session = session_new(&plan, NULL, &fuzz_warnings, &error);
    fuzz_require(session || chart_file, error.message);
    if (!session)
        fuzz_check_error(&error);
    VEC_FREE(&plan.setup.players);
    VEC_FREE(&plan.setup.variants);
    VEC_FREE(&plan.chart_files);
    arena_free(&arena);
    return session;
}

void fuzz_submit(struct session *session, const char *line)
{
    struct error fault = {0};
    fuzz_require(referee_submit(session, line, false, &fault), fault.message);
}

void fuzz_play_on(struct session *session, struct random *random, int commands)
{
    while (commands-- && !state_is_over(session_state(session))) {
        struct text line = {0};
        struct error fault = {0};
        bool offered = false;
        if (session_prompt(session)->kind != PROMPT_NONE || one_in(random, 2))
            offered = player_comply(random, session, &line);
        else
            player_play(random, session, &line);
        fuzz_require(referee_submit(session, text_string(&line), offered, &fault), fault.message);
        text_free(&line);
    }
}
