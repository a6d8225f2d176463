#include "ui/app.h"

#include "base/name.h"
#include "play/command.h"
#include "ui/actions.h"
#include "ui/echo.h"
#include "ui/footer.h"
#include "ui/games.h"
#include "ui/input/usage.h"
#include "ui/overlays/overlays.h"
#include "ui/question.h"

static void message_free(struct message *message)
{
    text_free(&message->text);
    text_free(&message->forcible);
    *message = (struct message){0};
}

static void release_closed(struct app *app)
{
    VEC_EACH (const struct overlay, overlay, &app->closed) {
        if (overlay->kind->release)
            overlay->kind->release(overlay->self);
        free(overlay->self);
    }
    VEC_FREE(&app->closed);
}

struct app *app_new(const struct ui_launch *launch, struct error *error)
{
    struct app *app = mem_zeroed(sizeof *app);
    app->launch = launch;
    struct error problem;
    struct warnings warnings = app_warnings(app);
    if (!preferences_load(&app->preferences, NULL, &app->library, &warnings, &problem)) {
        app_report(app, &problem);
        app_warn(app, "until then the shipped settings are in force");
    }
    if (!appearance_start(&app->appearance, launch->theme, &app->preferences.settings, &problem))
        app_report(app, &problem);
    if (games_launch(app, error))
        return app;
    app_free(app);
    return NULL;
}

void app_free(struct app *app)
{
    app_close_all(app);
    release_closed(app);
    VEC_FREE(&app->overlays);
    for (int i = 0; i < app->typed_commands.count; i++)
        free(app->typed_commands.at[i]);
    VEC_FREE(&app->typed_commands);
    message_free(&app->message);
    session_close(app->session);
    library_free(&app->library);
    preferences_free(&app->preferences);
    free(app);
}

const struct state *app_state(const struct app *app)
{
    return app->session ? session_state(app->session) : NULL;
}

const char *app_key(const struct app *app, const char *text)
{
    return keymap_label(&app->preferences.keymap, text);
}

bool app_is_key(const struct app *app, uint32_t key, const char *text)
{
    return name_equal(keymap_text(&app->preferences.keymap, key), text);
}

uint32_t app_aid_key(const struct app *app, const struct entry *aid)
{
    uint32_t key;
    bool usable = aid->hotkey && state_has_variant(app_state(app), aid->variant) &&
                  key_parse(aid->hotkey, &key) && !keymap_text(&app->preferences.keymap, key);
    return usable ? key : 0;
}

const char *app_bound_text(const struct app *app, uint32_t key)
{
    const entry_list *aids = &session_content(app->session)->variants;
    for (int i = 0; key && i < aids->count; i++)
        if (app_aid_key(app, aids->at[i]) == key)
            return aids->at[i]->command;
    return keymap_text(&app->preferences.keymap, key);
}

void app_say(struct app *app, const char *format, ...)
{
    message_free(&app->message);
    app->message.kind = MESSAGE_NOTICE;
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&app->message.text, format, arguments);
    va_end(arguments);
}

void app_warn(struct app *app, const char *format, ...)
{
    if (app->message.kind != MESSAGE_PROBLEM)
        message_free(&app->message);
    app->message.kind = MESSAGE_PROBLEM;
    text_separate(&app->message.text, " · ");
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&app->message.text, format, arguments);
    va_end(arguments);
}

void app_report(struct app *app, const struct error *error)
{
    struct text text = {0};
    if (*error->file)
        error_format(error, &text);
    else
        text_add(&text, error->message);
    app_warn(app, "%s", text_string(&text));
    text_free(&text);
}

static void report_warning(void *app, const struct error *warning)
{
    app_report(app, warning);
}

struct warnings app_warnings(struct app *app)
{
    return (struct warnings){report_warning, app};
}

static void report_refusal(struct app *app, const char *command, const struct error *error)
{
    app_report(app, error);
    app->message.skippable = session_refusal_is_skippable(app->session);
    if (session_refusal_is_forcible(app->session))
        text_add(&app->message.forcible, command);
}

bool app_submit(struct app *app, const char *command)
{
    int lines = history_line_count(session_history(app->session));
    int latest = history_latest(session_history(app->session));
    struct error error;
    message_free(&app->message);
    if (!session_submit(app->session, command, &error)) {
        report_refusal(app, command, &error);
        return false;
    }
    echo_command(app->session, latest, lines, &app->message.text);
    app->revision++;
    app->dashboard.fresh_from = lines;
    app->dashboard.scroll[PANE_LOG] = app->dashboard.scroll[PANE_ROLL] = 0;
    return true;
}

bool app_finish(struct app *app, const char *format, ...)
{
    struct text command = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&command, format, arguments);
    va_end(arguments);
    bool accepted = app_submit(app, text_string(&command));
    text_free(&command);
    if (accepted || app->message.skippable || app->message.forcible.length)
        app_close_all(app);
    return accepted;
}

void app_perform(struct app *app, const char *text)
{
    app_perform_titled(app, NULL, text);
}

void app_perform_titled(struct app *app, const char *title, const char *text)
{
    const struct action *action = action_find(text);
    if (action) {
        app_close_all(app);
        action->run(app);
    } else if (usage_has_blanks(text)) {
        form_open(app, title, text);
    } else if (form_is_needed(app, text)) {
        form_open_command(app, title, text);
    } else {
        app_finish(app, "%s", text);
    }
}

void *app_open(struct app *app, const struct overlay_kind *kind, size_t size)
{
    void *self = mem_zeroed(size);
    *VEC_ADD(&app->overlays) = (struct overlay){kind, self};
    return self;
}

void app_close(struct app *app)
{
    if (app->overlays.count)
        *VEC_ADD(&app->closed) = app->overlays.at[--app->overlays.count];
}

void app_close_all(struct app *app)
{
    while (app->overlays.count)
        app_close(app);
}

static void handle_key(struct app *app, uint32_t key)
{
    const char *text = app_bound_text(app, key);
    if ((app->keypad.stage != KEYPAD_IDLE || !text) && keypad_handle(app, key))
        return;
    if (text)
        app_perform(app, text);
    else if (!app->message.text.length && app_key(app, "help"))
        app_say(app, "%s does nothing here; %s lists the keys", key_label(key).text,
                app_key(app, "help"));
}

static void turn_wheel(struct app *app, const struct event *event)
{
    enum pane pane = dashboard_pane_at(&app->dashboard, event->x, event->y);
    actions_scroll(&app->dashboard, pane == PANE_COUNT ? PANE_LOG : pane, event->lines);
}

static void handle_overlay(struct app *app, const struct event *event)
{
    struct overlay top = app->overlays.at[app->overlays.count - 1];
    if (top.kind->handle(app, top.self, event) || event->kind != EVENT_KEY)
        return;
    uint32_t digit = event->key != '-' || app->unshifted ? key_shifted_digit(event->key) : 0;
    if (digit)
        top.kind->handle(app, top.self, &(struct event){EVENT_KEY, digit});
    else if (event->key == KEY_NAMED_ESCAPE)
        app_close(app);
    else if (event->key < ' ' && app_is_key(app, event->key, "quit"))
        games_quit(app);
}

static void dispatch(struct app *app, const struct event *event)
{
    /* PuTTY's number pad sends for its minus what xterm sends for F4. */
    static const struct event minus = {EVENT_KEY, '-'};
    if (event->kind == EVENT_KEY && event->key == KEY_NAMED_F1 + 3 &&
        !keymap_text(&app->preferences.keymap, event->key))
        event = &minus;
    if (app->overlays.count)
        handle_overlay(app, event);
    else if (event->kind == EVENT_KEY)
        handle_key(app, event->key);
    else if (event->kind == EVENT_WHEEL)
        turn_wheel(app, event);
    else if (event->kind == EVENT_PASTE)
        app_say(app, "Pasted text was left alone: paste it where a name or command is being typed");
}

void app_handle(struct app *app, const struct event *event)
{
    const struct session *session = app->session;
    bool was_playing = session && !state_is_over(app_state(app));
    int revision = app->revision;
    if (event->kind != EVENT_WHEEL) {
        app->previous = app->message;
        app->message = (struct message){0};
        app->dashboard.fresh_from = 0;
    }
    dispatch(app, event);
    if (was_playing && app->revision != revision && !app->overlays.count &&
        state_is_over(app_state(app))) {
        message_free(&app->message);
        recap_open(app);
    }
    message_free(&app->previous);
    release_closed(app);
}

/* The panes make room for the footer and a question, but hold still behind a box. */
static void draw_table(struct app *app, struct canvas *canvas, struct rect area, bool behind_box)
{
    if (behind_box)
        area = footer_leaves(canvas);
    if (!app->overlays.count)
        area = question_draw(app, canvas, area);
    app->dashboard.lent_rows = footer_leaves(canvas).height - area.height;
    app->dashboard.selected_players = app->keypad.players;
    app->dashboard.nudge = app->keypad.nudge;
    dashboard_draw(canvas, area, app->session, &app->dashboard);
}

/* Half of a large digit looks like another digit, so the totals shrink to stay clear of a box. */
static void draw_box(struct app *app, const struct overlay *box, struct canvas *canvas,
                     struct rect area, bool over_table)
{
    int top = area.y + area.height - box->kind->draw(app, box->self, canvas, area);
    if (over_table && dashboard_lift_totals(canvas, top, app->session, &app->dashboard))
        box->kind->draw(app, box->self, canvas, area);
}

/* Of the overlays that are boxes, only the top one shows. */
void app_draw(struct app *app, struct canvas *canvas)
{
    struct footer footer = {0};
    footer_compose(app, canvas, &footer);

    const struct overlay *base = NULL;
    const struct overlay *top = NULL;
    VEC_EACH (const struct overlay, overlay, &app->overlays) {
        top = overlay;
        base = overlay->kind->opaque ? overlay : base;
    }
    if (base)
        base->kind->draw(app, base->self, canvas, footer.above);
    else
        draw_table(app, canvas, footer.above, top && top->kind->draw);
    if (top != base && top->kind->draw)
        draw_box(app, top, canvas, footer.above, !base);
    footer_draw(canvas, &footer, app_state(app));
    footer_free(&footer);
}
