/* The game looked back on: its life totals alone, or the whole recap. */
#include "ui/overlays/overlays.h"

#include "ui/app.h"
#include "ui/games.h"

static struct rect framed(struct canvas *canvas, struct rect area, const char *title)
{
    struct rect inside = canvas_box(canvas, area, BORDER_PLAIN, ROLE_BORDER, title);
    return (struct rect){inside.x + 1, inside.y, max_int(inside.width - 2, 0), inside.height};
}

static bool handle_chart(struct app *app, void *self, const struct event *event)
{
    (void)self;
    if (event->kind == EVENT_KEY)
        app_close(app);
    return true;
}

static int draw_chart(struct app *app, void *self, struct canvas *canvas, struct rect area)
{
    life_chart_draw(canvas, framed(canvas, area, "Life totals"), app_state(app), self);
    return area.height;
}

static void describe_chart(struct app *app, void *self, struct line *prompt, struct line *hints)
{
    (void)app;
    (void)self;
    (void)prompt;
    line_key(hints, "Any key", "back");
}

/* Space and Enter do nothing, as whoever ended the game may still be pressing them. */
static bool handle_recap(struct app *app, void *self, const struct event *event)
{
    (void)self;
    if (event->kind != EVENT_KEY)
        return false;
    const char *text = app_bound_text(app, event->key);
    if (event->key == 'r' || app_is_key(app, event->key, "new-game"))
        games_set_up(app);
    else if (app_is_key(app, event->key, "log"))
        log_view_open(app);
    else if (app_is_key(app, event->key, "life-chart"))
        life_chart_open(app);
    else if (app_is_key(app, event->key, "undo") || app_is_key(app, event->key, "quit"))
        app_perform(app, text);
    else
        return false;
    return true;
}

static int draw_recap(struct app *app, void *self, struct canvas *canvas, struct rect area)
{
    recap_draw(canvas, framed(canvas, area, "Recap"), app->session, self);
    return area.height;
}

static void describe_recap(struct app *app, void *self, struct line *prompt, struct line *hints)
{
    (void)self;
    (void)prompt;
    line_key(hints, "r", "rematch");
    line_key(hints, app_key(app, "log"), "log");
    line_key(hints, app_key(app, "life-chart"), "graph");
    line_key(hints, app_key(app, "undo"), "undo");
    line_key(hints, app_key(app, "quit"), "quit");
    line_key(hints, "Esc", "back to the table");
}

static void release(void *self)
{
    recap_free(self);
}

void life_chart_open(struct app *app)
{
    static const struct overlay_kind kind = {true, handle_chart, draw_chart, describe_chart,
                                             release};
    recap_derive(app->session, app_open(app, &kind, sizeof(struct recap)));
}

void recap_open(struct app *app)
{
    static const struct overlay_kind kind = {true, handle_recap, draw_recap, describe_recap,
                                             release};
    recap_derive(app->session, app_open(app, &kind, sizeof(struct recap)));
}
