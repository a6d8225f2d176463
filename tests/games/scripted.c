/* Plays the scripted games, each as a test of its own. See README. */
#include "support/support.h"

#include "base/words.h"
#include "cli/options.h"
#include "game/codec/fields.h"
#include "games/scripted_check.h"
#include "games/scripted_read.h"

#include <string.h>

enum { DEFAULT_LIFE = 20, LOG_LINES_SHOWN = 8 };

static struct script_library library;

struct run {
    const struct script *script;
    const struct script_step *step;
    struct session *session;
    struct arena arena;
};

static void describe_game(const struct session *session, struct text *out)
{
    const struct history *history = session_history(session);
    int count = history_line_count(history);
    for (int i = max_int(0, count - LOG_LINES_SHOWN); i < count; i++)
        text_add_format(out, "\n#   log: %.160s", history_line(history, i)->text);
    if (session_prompt(session)->kind != PROMPT_NONE)
        text_add_format(out, "\n#   waiting: %.160s", session_prompt(session)->text);
}

static void require(const struct run *run, bool holds, const char *problem)
{
    if (holds)
        return;
    struct text game = {0};
    if (run->session)
        describe_game(run->session, &game);
    ck_abort_msg("%s:%d: %.200s: %.1500s%s", run->script->file, run->step->line, run->step->text,
                 problem, text_string(&game));
}

static const char *beside_script(struct run *run, const char *name)
{
    const char *file = run->script->file;
    const char *slash = strrchr(file, '/');
    return arena_format(&run->arena, "%.*s%s", slash ? (int)(slash + 1 - file) : 0, file, name);
}

static void start(struct run *run)
{
    struct options options = {0};
    struct words words = {0};
    struct error error = {0};
    VEC(char *) arguments = {0};
    run->step = &run->script->options;
    const char *line = arena_format(&run->arena, "--players A,B,C,D --seed 1 %s", run->step->text);
    require(run, words_split(line, &words, &error), error.message);
    VEC_EACH (const struct word, word, &words.list)
        *VEC_ADD(&arguments) = arena_string(&run->arena, word->text);
    *VEC_ADD(&arguments) = NULL;
    require(run, options_parse(&options, arguments.at, OPTIONS_GAME | OPTIONS_CONTENT, &error),
            error.message);
    VEC_EACH (const char *, file, &options.plan.chart_files)
        *file = beside_script(run, *file);
    VEC_EACH (struct deck_order, order, &options.plan.setup.decks)
        order->file = beside_script(run, order->file);

    run->session = session_new(&options.plan, NULL, NULL, &error);
    struct text problem = {0};
    error_format(&error, &problem);
    require(run, run->session != NULL, text_string(&problem));
    text_free(&problem);
    words_free(&words);
    VEC_FREE(&arguments);
    options_free(&options);
}

static void expect_accepted(const struct run *run, const char *command)
{
    struct error error = {0};
    require(run, session_submit(run->session, command, &error), error.message);
    require(run, state_check(session_state(run->session), &error), error.message);
}

static void expect_refused(const struct run *run, const char *command)
{
    struct state before;
    struct error error = {0};
    struct text changes = {0};
    int records = history_record_count(session_history(run->session));
    int lines = history_line_count(session_history(run->session));
    state_copy(&before, session_state(run->session));

    require(run, !session_submit(run->session, command, &error), "it was not refused");
    require(run, error.message[0] && error.column > 0, "the refusal gives no column or reason");
    state_diff(&before, session_state(run->session), &changes);
    require(run,
            !changes.length && records == history_record_count(session_history(run->session)) &&
                lines == history_line_count(session_history(run->session)),
            "the refusal changed the game");
    text_free(&changes);
    state_free(&before);
}

static void expect_true(const struct run *run, const char *check)
{
    struct text problem = {0};
    bool holds = script_check(run->session, check, &problem);
    require(run, holds, text_string(&problem));
    text_free(&problem);
}

static void play(int index)
{
    struct run run = {.script = &library.scripts.at[index]};
    start(&run);
    VEC_EACH (const struct script_step, step, &run.script->steps) {
        run.step = step;
        if (step->text[0] == '?')
            expect_true(&run, step->text + 1);
        else if (step->text[0] == '!')
            expect_refused(&run, step->text + 1);
        else
            expect_accepted(&run, step->text);
    }
    require(&run, strspn(run.step->text, "?!") > 0, "a game must end with a check");
    session_close(run.session);
    arena_free(&run.arena);
}

static void read_or_exit(const char *pattern)
{
    struct error error;
    if (!scripts_read(&library, pattern, &error)) {
        error_print(&error, stderr);
        exit(EXIT_FAILURE);
    }
}

/* A name with no folder is looked for in the games folder. */
static void read_library(const char *names)
{
    char *list = arena_string(&library.arena, names && *names ? names : "*.txt");
    for (const char *name = strtok(list, " \n"); name; name = strtok(NULL, " \n"))
        read_or_exit(strchr(name, '/')
                         ? name
                         : support_source(arena_format(&library.arena, "tests/games/%s", name)));
}

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = support_suite("games", &tests);
    read_library(getenv("GAMES"));
    for (int i = 0; i < library.scripts.count; i++)
        support_add_named(tests, library.scripts.at[i].title, play, i);
    return suite;
}
