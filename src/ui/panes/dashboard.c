#include "ui/panes/dashboard.h"

#include "ui/panes/layout.h"
#include "ui/panes/panes.h"

#include <string.h>

static const struct {
    struct frame_labels (*labels)(struct scene *scene);
    bool (*draw)(struct scene *scene, struct rect area);
    void (*write)(struct flow *flow);
} kinds[PANE_COUNT] = {
    [PANE_ROLL] = {roll_labels, roll_draw, roll_write},
    [PANE_LOG] = {log_labels},
    [PANE_BOARD] = {board_labels, board_draw, board_write},
    [PANE_ZONE] = {zone_labels, zone_draw, zone_write},
    [PANE_PLAYERS] = {NULL, players_draw, players_write},
};

static void draw_frame(struct scene *scene, struct rect area, enum pane pane,
                       struct frame_labels labels)
{
    struct canvas *canvas = scene->canvas;
    bool has_focus = scene->dashboard->focus == pane;
    const char *title =
        has_focus ? arena_format(&scene->arena, "▸ %s", labels.title) : labels.title;
    struct rect top = {area.x, area.y, area.width, 1};
    if (labels.alert) {
        enum role banner = role_inverse(labels.alert_role);
        canvas_box(canvas, area, BORDER_HEAVY, labels.alert_role, NULL);
        canvas_fill(canvas, top, banner);
        rect_take_left(&top,
                       2 + canvas_put(canvas, top.x + 2, top.y, top.width - 4, banner, title));
        put_label_right(canvas, top, banner, labels.alert);
        return;
    }
    canvas_box(canvas, area, BORDER_PLAIN, has_focus ? ROLE_FOCUS : ROLE_BORDER, title);
    rect_take_left(&top, canvas_measure(canvas, title) + 3);
    put_label_right(canvas, top, ROLE_DIM, labels.corner ? labels.corner : "");
}

static void draw_foot(struct scene *scene, struct rect area, const char *left, const char *right)
{
    struct rect line = rect_take_bottom(&area, 1);
    line.width -= put_label_right(scene->canvas, line, ROLE_KEY, right);
    if (left) {
        line.width = min_int(line.width, canvas_measure(scene->canvas, left) + 4);
        put_label_right(scene->canvas, line, ROLE_DIM, left);
    }
}

/*
 * A pane's first page is the fullest form that fits. If that leaves anything out, the whole of it
 * follows as plain text. Gives a hint for the frame.
 */
static const char *draw_scrolled(struct scene *scene, struct rect inside, enum pane pane,
                                 int *scroll)
{
    struct flow flow = flow_in_columns(scene, inside);
    flow.top = FLOW_UNLIMITED;
    kinds[pane].write(&flow);
    int last = max_int(flow_height(&flow) - inside.height * flow.columns, 0);
    *scroll = min_int(*scroll, inside.height + last);
    canvas_fill(scene->canvas, inside, ROLE_TEXT);
    flow = flow_in_columns(scene, inside);
    flow.top = max_int(*scroll - inside.height, 0);
    kinds[pane].write(&flow);
    return flow.top < last ? "↑ ↓ more" : "↑ back";
}

static void draw_pane(struct scene *scene, struct rect area, enum pane pane, int *scroll)
{
    struct frame_labels labels = kinds[pane].labels(scene);
    struct rect inside = layout_inside(area);
    const char *hint = "";
    draw_frame(scene, area, pane, labels);
    if (pane == PANE_LOG) {
        *scroll = log_draw(scene, inside, *scroll);
        hint = *scroll ? arena_format(&scene->arena, "↓ %d newer", *scroll) : "";
    } else if (kinds[pane].draw(scene, inside)) {
        *scroll = 0;
    } else if (*scroll) {
        hint = draw_scrolled(scene, inside, pane, scroll);
    } else if (scene->dashboard->focus == pane) {
        hint = pane == PANE_ROLL ? "↓ details" : "↓ more"; /* a roll's own text is never cut */
    }
    draw_foot(scene, area, labels.foot, hint);
}

static void draw_players(struct scene *scene, struct rect area, enum totals_form form, int *scroll)
{
    if (form != TOTALS_CARDS) {
        struct flow flow = flow_in(scene, area);
        players_write_totals(&flow, form == TOTALS_NAMED);
        *scroll = 0;
    } else if (players_draw(scene, area)) {
        *scroll = 0;
    } else if (*scroll) {
        draw_frame(scene, area, PANE_PLAYERS, (struct frame_labels){"Players"});
        draw_foot(scene, area, NULL,
                  draw_scrolled(scene, layout_inside(area), PANE_PLAYERS, scroll));
    } else if (scene->dashboard->zoomed) {
        struct rect foot = area;
        rect_take_left(&foot, area.width / 2 - 12);
        foot.width = 12;
        draw_foot(scene, foot, NULL, "↓ more");
    }
}

static void apologise(struct canvas *canvas, struct rect line)
{
    static const char *const wordings[] = {"Too small to show it all: enlarge to 80×24",
                                           "Too small: 80×24 is best", "Too small", "Small", "!"};
    int i = 0;
    while (i < COUNT_OF(wordings) - 1 && canvas_measure(canvas, wordings[i]) > line.width)
        i++;
    canvas_wrap(canvas, line, ROLE_WARNING, wordings[i]);
}

void dashboard_draw(struct canvas *canvas, struct rect area, const struct session *session,
                    struct dashboard *dashboard)
{
    if (area.width <= 0 || area.height <= 0)
        return;
    struct scene scene;
    scene_open(&scene, canvas, session, dashboard);
    struct layout layout = layout_arrange(&scene, area);
    bool hides_panes = dashboard->zoomed || layout.totals != TOTALS_CARDS || !layout.has_frames;
    if (layout.status.height && !(hides_panes && status_draw_alert(&scene, layout.status)))
        status_draw(&scene, layout.status);
    for (enum pane pane = 0; pane < PANE_COUNT; pane++) {
        struct rect place = layout.panes[pane];
        int *scroll = &dashboard->scroll[pane];
        *scroll = max_int(*scroll, 0);
        dashboard->places[pane] = place;
        if (!place.height)
            continue;
        if (pane == PANE_PLAYERS)
            draw_players(&scene, place, layout.totals, scroll);
        else if (layout.has_frames)
            draw_pane(&scene, place, pane, scroll);
        else if (pane == PANE_LOG)
            *scroll = log_draw(&scene, place, *scroll);
        else
            kinds[pane].draw(&scene, place);
    }
    apologise(canvas, layout.apology);
    scene_close(&scene);
}

bool dashboard_lift_totals(struct canvas *canvas, int y, const struct session *session,
                           const struct dashboard *dashboard)
{
    struct rect place = dashboard->places[PANE_PLAYERS];
    if (!place.height || y >= place.y + place.height)
        return false;
    canvas_fill(canvas, place, ROLE_TEXT);
    place.height = y - place.y;
    if (place.height > 0) {
        struct scene scene;
        int scroll = 0;
        scene_open(&scene, canvas, session, dashboard);
        enum totals_form form = layout_squeeze_totals(&scene, &place);
        draw_players(&scene, place, form, &scroll);
        scene_close(&scene);
    }
    return true;
}

enum pane dashboard_next_pane(const struct session *session, enum pane pane, int step)
{
    do
        pane = (enum pane)(((int)pane + PANE_COUNT + step) % PANE_COUNT);
    while (!layout_shows(session_state(session), session_view(session), pane));
    return pane;
}

int dashboard_least_height(struct canvas *canvas, const struct session *session,
                           const struct dashboard *dashboard)
{
    struct scene scene;
    scene_open(&scene, canvas, session, dashboard);
    int height = layout_least_height(&scene, canvas_area(canvas).width);
    scene_close(&scene);
    return height;
}

int dashboard_page(const struct dashboard *dashboard, enum pane pane)
{
    return max_int(layout_inside(dashboard->places[pane]).height, 1);
}

enum pane dashboard_pane_at(const struct dashboard *dashboard, int x, int y)
{
    for (enum pane pane = 0; pane < PANE_COUNT; pane++) {
        struct rect place = dashboard->places[pane];
        if (x >= place.x && x < place.x + place.width && y >= place.y && y < place.y + place.height)
            return pane;
    }
    return PANE_COUNT;
}

int dashboard_put_names(struct canvas *canvas, int x, int y, int width, enum role role,
                        const struct state *state, const char *string)
{
    int used = canvas_put(canvas, x, y, width, role, string);
    paint_names(canvas, (struct rect){x, y, used, 1}, state, string, strlen(string));
    return used;
}
