/* The whole log, narrowed to a player and a kind of line. */
#include "ui/overlays/overlays.h"

#include "ui/panes/dashboard.h"
#include "ui/widgets/scroller.h"

#define KIND(kind) (1U << (kind))

static const struct {
    const char *name;
    unsigned kinds;
} groups[] = {
    {"all", 0},
    {"rolls", KIND(LOG_ROLL)},
    {"life", KIND(LOG_LIFE) | KIND(LOG_DEATH)},
    {"counters", KIND(LOG_COUNTER)},
    {"effects", KIND(LOG_EFFECT) | KIND(LOG_NOTE) | KIND(LOG_WARNING)},
    {"planes", KIND(LOG_PLANAR) | KIND(LOG_WALK)},
    {"dice", KIND(LOG_DICE)},
};

struct log_view {
    const struct context *context;
    struct dashboard dashboard;
    int group;
};

static bool change_filter(const struct context *context, struct log_view *view, uint32_t key)
{
    struct log_filter *filter = &view->dashboard.filter;
    int player = state_seated(context_state(context), key_digit(key));
    if (key_digit(key) >= 0)
        filter->player = player == filter->player ? 0 : player;
    else if (key == KEY_NAMED_RIGHT || key == KEY_NAMED_TAB)
        view->group = (view->group + 1) % COUNT_OF(groups);
    else if (key == KEY_NAMED_LEFT || key == KEY_NAMED_BACK_TAB)
        view->group = (view->group + COUNT_OF(groups) - 1) % COUNT_OF(groups);
    else
        return false;
    filter->kinds = groups[view->group].kinds;
    view->dashboard.scroll[PANE_LOG] = 0;
    return true;
}

static struct request handle(void *self, const struct event *event)
{
    struct log_view *view = self;
    int *scroll = &view->dashboard.scroll[PANE_LOG];
    *scroll =
        max_int(*scroll - scroller_lines(event, dashboard_page(&view->dashboard, PANE_LOG)), 0);
    if (event->kind != EVENT_KEY)
        return request_taken(true);
    if (event->key == KEY_NAMED_ENTER || context_is_key(view->context, event->key, "slips"))
        return slips_open_for(view->context, view->dashboard.filter.player);
    if (context_is_key(view->context, event->key, "log"))
        return request_close();
    return request_taken(change_filter(view->context, view, event->key));
}

static int draw(void *self, struct canvas *canvas, struct rect area)
{
    struct log_view *view = self;
    dashboard_draw(canvas, area, view->context->session, &view->dashboard);
    return area.height;
}

static void describe(void *self, struct line *prompt, struct line *hints)
{
    const struct log_view *view = self;
    const struct state *state = context_state(view->context);
    int player = view->dashboard.filter.player;
    line_say(prompt, ROLE_PROMPT, "%s:", player ? state_name(state, player) : "Everybody");
    for (int i = 0; i < COUNT_OF(groups); i++)
        line_say(prompt, i == view->group ? ROLE_SELECTED : ROLE_DIM,
                 i == view->group ? "[%s]" : "%s", groups[i].name);
    line_key(hints, arena_format(&hints->arena, "1-%d", state->players.count), "one player");
    line_key(hints, "0", "all");
    line_key(hints, "←→", "kind");
    line_key(hints, "↑↓", "scroll");
    line_key(hints, "Enter", "fix a slip");
    line_key(hints, "Esc", "back");
}

struct request log_view_open(const struct context *context)
{
    static const struct overlay_kind kind = {true, handle, draw, describe};
    struct log_view *view = mem_zeroed(sizeof *view);
    *view = (struct log_view){context, {.focus = PANE_LOG, .zoomed = true}};
    return request_open(&kind, view);
}
