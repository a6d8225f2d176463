/* The event loop, which joins the app to the terminal. */
#include "ui/ui.h"

#include "ui/actions.h"
#include "ui/app.h"
#include "ui/terminal/awake.h"
#include "ui/terminal/terminal.h"

enum { MINUTE = 60, MILLISECONDS = 1000 };

/* Until the turn's clock next changes. The game's may lag, so as not to wake twice a minute. */
static int timeout_ms(const struct app *app)
{
    return context_is_playing(&app->context) && !context_state(&app->context)->paused
               ? (MINUTE - session_turn_seconds(app->context.session) % MINUTE) * MILLISECONDS
               : -1;
}

static void show(struct app *app, struct terminal *terminal)
{
    if (app->context.appearance.changed)
        terminal_use_theme(terminal, &app->context.appearance.theme);
    app->context.appearance.changed = false;
    app_draw(app, terminal_begin_frame(terminal));
    terminal_show_frame(terminal);
}

/* What can wait until the frame is up and no key is waiting. */
static void settle(struct app *app, struct terminal *terminal, struct awake *awake)
{
    app_read_the_rest(app);
    if (app->context.session) {
        bool had_problem = session_write_problem(app->context.session) != NULL;
        session_sync(app->context.session);
        if (app_show_notice(app) ||
            had_problem != (session_write_problem(app->context.session) != NULL))
            show(app, terminal);
    }
    if (context_is_playing(&app->context) && app->context.preferences.settings.keep_awake)
        awake_start(awake);
    else
        awake_stop(awake);
}

static void suspend(struct app *app, struct terminal *terminal, struct awake *awake)
{
    awake_stop(awake);
    if (app->context.session) {
        session_sync(app->context.session);
        session_pause_clock(app->context.session, true);
    }
    terminal_suspend(terminal);
    if (app->context.session)
        session_pause_clock(app->context.session, false);
}

static void edit(struct app *app, struct terminal *terminal)
{
    session_sync(app->context.session);
    bool edited = terminal_edit(terminal, app->file_to_edit.chars, app->line_to_edit);
    app_carry_out(app, edited
                           ? request_command("reload")
                           : request_text(REQUEST_WARN,
                                          "The editor failed, so nothing has changed; set VISUAL "
                                          "or EDITOR, or edit %s and reload",
                                          app->file_to_edit.chars));
    text_free(&app->file_to_edit);
}

static void run(struct app *app, struct terminal *terminal)
{
    struct awake awake = {0};
    while (!app->quitting) {
        if (!terminal_has_input(terminal)) {
            show(app, terminal);
            settle(app, terminal, &awake);
        }
        struct event event = terminal_wait(terminal, timeout_ms(app));
        if (event.kind == EVENT_QUIT)
            app->quitting = true;
        else if (event.kind == EVENT_SUSPEND)
            suspend(app, terminal, &awake);
        else if (event.kind != EVENT_RESIZE && event.kind != EVENT_TIMEOUT)
            app_handle(app, &event);
        if (app->file_to_edit.length)
            edit(app, terminal);
    }
    awake_stop(&awake);
}

bool ui_run(const struct ui_launch *launch, struct error *error)
{
    /* First, so that no game is begun that could not be shown. */
    struct terminal *terminal = terminal_open(error);
    if (!terminal)
        return false;
    struct app *app = app_new(launch, error);
    bool ran = app != NULL;
    if (ran) {
        run(app, terminal);
        app_free(app);
    }
    terminal_close(terminal);
    return ran;
}

bool ui_check_settings(const char *path, const struct warnings *warnings, struct error *error)
{
    struct preferences preferences = {actions};
    struct library library = {0};
    struct appearance appearance = {0};
    bool good = preferences_load(&preferences, path, &library, warnings, error) &&
                appearance_follow(&appearance, &preferences.settings, error);
    library_free(&library);
    preferences_free(&preferences);
    return good;
}
