#include "cli/cli.h"
#include "cli/report.h"
#include "cli/script.h"

#include <unistd.h>

struct run {
    struct session *session;
    struct script script;
    bool prints_log;
    bool is_typed;
    struct error error;
};

/* What has been printed counts as confirmed, so nothing is printed until it is in the file. */
static bool is_saved(struct run *run)
{
    if (session_notice(run->session))
        warn_at(&cli_warnings, session_path(run->session), 0, 0, "%s",
                session_notice(run->session));
    session_clear_notice(run->session);
    const char *problem = session_write_problem(run->session);
    return !problem || error_at(&run->error, session_path(run->session), 0, 0, "%s", problem);
}

static bool play_line(struct run *run, const char *line)
{
    int lines = history_line_count(session_history(run->session));
    int latest = history_latest(session_history(run->session));
    if (!session_submit(run->session, line, &run->error)) {
        error_place(&run->error, run->script.name, run->script.line, run->error.column);
        return false;
    }
    if (!is_saved(run))
        return false;
    const struct history *history = session_history(run->session);
    if (run->prints_log && history_line_count(history) > lines)
        report_log(run->session, lines);
    else if (run->prints_log && history_latest(history) != latest && *session_echo(run->session))
        cli_print("  %s", session_echo(run->session));
    return true;
}

static bool play_script(struct run *run)
{
    if (!is_saved(run))
        return false;
    if (run->prints_log)
        report_log(run->session, 0);
    for (;;) {
        if (run->prints_log && run->is_typed)
            report_waiting(run->session);
        fflush(stdout);
        const char *line = script_next_line(&run->script, &run->error);
        if (!line)
            return !run->script.failed;
        if (!play_line(run, line))
            return false;
    }
}

static int play(struct run *run)
{
    bool done = play_script(run);
    if (done)
        session_sync(run->session);
    if (!is_saved(run))
        return cli_refuse(&run->error);
    if (!run->prints_log)
        report_json(run->session);
    else if (!run->is_typed)
        report_waiting(run->session);
    return done ? STATUS_DONE : cli_refuse(&run->error);
}

static struct session *continue_game(const struct options *options, struct error *error)
{
    struct session *session = session_open(options->game_file, error);
    if (session && options->sets_up)
        warn_at(&cli_warnings, options->game_file, 0, 0,
                "this game is continued as it was set up; name another file to start afresh");
    return session;
}

int cli_run(const struct options *options)
{
    bool continues = options->game_file && access(options->game_file, F_OK) == 0;
    if (!continues && !options->plan.setup.players.count)
        return cli_misuse("%s; name them, as in --players Alice,Bob",
                          options->game_file ? "that game file does not exist yet, and a new "
                                               "game needs players"
                                             : "a new game needs players");
    struct run run = {.prints_log = !options->json};
    const char *path = options->operands.count ? options->operands.at[0] : NULL;
    if (!script_open(&run.script, path, &run.error))
        return cli_refuse(&run.error);
    run.is_typed = isatty(fileno(run.script.stream));
    run.session = continues
                      ? continue_game(options, &run.error)
                      : session_new(&options->plan, options->game_file, &cli_warnings, &run.error);
    int status = run.session ? play(&run) : cli_refuse_start(&options->plan, &run.error);
    session_close(run.session);
    script_close(&run.script);
    return status;
}
