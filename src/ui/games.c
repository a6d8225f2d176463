#include "ui/games.h"

#include "play/journal/archive.h"
#include "ui/app.h"
#include "ui/overlays/overlays.h"
#include "ui/setup/setup.h"

#include <unistd.h>

bool games_show_notice(struct app *app)
{
    if (!session_notice(app->session))
        return false;
    app_warn(app, "%s", session_notice(app->session));
    session_clear_notice(app->session);
    return true;
}

static void adopt(struct app *app, struct session *session)
{
    app_close_all(app);
    session_close(app->session);
    app->session = session;
    app->launched = true;
    app->revision++;
    app->dashboard = (struct dashboard){0};
    games_show_notice(app);
    if (state_is_over(session_state(session)))
        recap_open(app);
}

/* A folder that cannot be written to is no reason to keep a table from playing. */
static struct session *start_in_archive(struct app *app, const struct session_plan *plan,
                                        struct error *error)
{
    struct warnings warnings = app_warnings(app);
    struct error problem;
    char *path = NULL;
    struct session *session;
    /* A start in the same instant may take the name first. */
    do {
        free(path);
        path = archive_new_path(&problem);
        session = session_new(plan, path, &warnings, error);
    } while (!session && string_equal(error->file, path) && access(path, F_OK) == 0);
    if (session && !path)
        app_report(app, &problem);
    free(path);
    return session;
}

bool games_start(struct app *app, const struct session_plan *plan, struct error *error)
{
    struct warnings warnings = app_warnings(app);
    const char *path = app->launched ? NULL : app->launch->game_file;
    struct session *session =
        path ? session_new(plan, path, &warnings, error) : start_in_archive(app, plan, error);
    if (session)
        adopt(app, session);
    return session != NULL;
}

bool games_resume(struct app *app, const char *path, struct error *error)
{
    if (app->session && string_equal(path, session_path(app->session))) {
        app_close_all(app);
        return true;
    }
    struct session *session = session_open(path, error);
    if (session)
        adopt(app, session);
    return session != NULL;
}

/* NULL, after a report if there is one that cannot be opened. */
static struct session *open_unfinished(struct app *app)
{
    struct archive archive = {0};
    struct session *session = NULL;
    struct error error;
    archive_list(&archive);
    VEC_EACH (const struct saved_game, game, &archive.games) {
        if (game->over || game->problem)
            continue;
        session = session_open(game->path, &error);
        if (!session)
            app_report(app, &error);
        break;
    }
    archive_free(&archive);
    return session;
}

/* Resumes the newest unfinished game, or else sets up one like the last. */
static void return_to_table(struct app *app, bool resumes)
{
    struct error error;
    char *path = archive_latest(&error);
    struct session *last = path && resumes ? session_open(path, &error) : NULL;
    if (path ? resumes && !last : error.message[0] != '\0')
        app_report(app, &error);
    struct session *unfinished =
        last && state_is_over(session_state(last)) ? open_unfinished(app) : last;
    if (path && !last)
        last = session_read(path, &error);
    if (unfinished)
        adopt(app, unfinished);
    else
        setup_open(app, last);
    if (last != unfinished)
        session_close(last);
    free(path);
}

bool games_launch(struct app *app, struct error *error)
{
    const struct ui_launch *launch = app->launch;
    if (launch->game_file && access(launch->game_file, F_OK) == 0)
        return games_resume(app, launch->game_file, error);
    if (launch->plan.setup.players.count)
        return games_start(app, &launch->plan, error);
    return_to_table(app, !launch->new_game && !launch->game_file);
    return true;
}

static void when_safe(struct app *app, void (*proceed)(struct app *app))
{
    if (app->session)
        session_sync(app->session);
    if (app->session && (!session_path(app->session) || session_write_problem(app->session)))
        rescue_open(app, proceed);
    else
        proceed(app);
}

static void quit(struct app *app)
{
    app->quitting = true;
}

static void set_up(struct app *app)
{
    setup_open(app, app->session);
}

void games_quit(struct app *app)
{
    when_safe(app, quit);
}

void games_set_up(struct app *app)
{
    when_safe(app, set_up);
}
