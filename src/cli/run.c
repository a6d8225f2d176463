#include "cli/cli.h"
#include "cli/report.h"
#include "cli/script.h"

#include <unistd.h>

static bool play_line(struct session *session, const char *line, bool quiet, struct error *error)
{
    int lines = history_line_count(session_history(session));
    int latest = history_latest(session_history(session));
    if (!session_submit(session, line, error))
        return false;
    if (quiet)
        return true;
    const struct history *history = session_history(session);
    if (history_line_count(history) > lines)
        report_log(session, lines);
    else if (history_latest(history) != latest && *session_echo(session))
        cli_print("  %s", session_echo(session));
    return true;
}

static bool play_script(struct session *session, struct script *script, bool quiet,
                        struct error *error)
{
    bool is_typed = isatty(fileno(script->stream));
    for (;;) {
        if (is_typed && !quiet)
            report_waiting(session);
        fflush(stdout);
        const char *line = script_next_line(script, error);
        if (!line)
            return !script->failed;
        if (!play_line(session, line, quiet, error)) {
            error_place(error, script->name, script->line, error->column);
            return false;
        }
    }
}

static int play(struct session *session, struct script *script, bool json)
{
    struct error error;
    if (!json)
        report_log(session, 0);
    bool done = play_script(session, script, json, &error);
    session_sync(session);
    if (json)
        report_json(session);
    else if (!isatty(fileno(script->stream)))
        report_waiting(session);
    int status = done ? STATUS_DONE : cli_refuse(&error);
    if (!session_write_problem(session))
        return status;
    error_at(&error, session_path(session), 0, 0,
             "the last commands are not saved (%s); make room, then give them again",
             session_write_problem(session));
    return cli_refuse(&error);
}

static struct session *continue_game(const struct options *options, struct error *error)
{
    struct session *session = session_open(options->game_file, error);
    if (session && session_notice(session))
        warn_at(&cli_warnings, options->game_file, 0, 0, "%s", session_notice(session));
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
    struct error error;
    struct script script;
    if (!script_open(&script, options->operands.count ? options->operands.at[0] : NULL, &error))
        return cli_refuse(&error);
    struct session *session =
        continues ? continue_game(options, &error)
                  : session_new(&options->plan, options->game_file, &cli_warnings, &error);
    int status =
        session ? play(session, &script, options->json) : cli_refuse_start(&options->plan, &error);
    session_close(session);
    script_close(&script);
    return status;
}
