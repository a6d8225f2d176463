#include "ui/panes/pools.h"
#include "ui/panes/poster.h"

enum { GIST_LINES = 3, BOX_ROWS = 2, BOX_COLUMNS = 4, LARGE_NAME_ROWS = 6 };

static const char *joined(struct scene *scene, const char *first, const char *second)
{
    return *first && *second ? arena_format(&scene->arena, "%s" DOT "%s", first, second)
           : *first          ? first
                             : second;
}

static struct poster plane_poster(struct scene *scene, const struct effect_view *plane)
{
    return (struct poster){
        .role = ROLE_PLANE,
        .number = "",
        .headline = plane->name,
        .name = arena_format(&scene->arena, "▶ %s", plane->name),
        .source = "",
        .player = plane->owner ? state_name(scene->state, plane->owner) : "",
        .caption = joined(scene, plane->counters, plane->notes),
        .text = plane->text,
        .chaos = plane->chaos,
        .help = plane->help,
    };
}

static struct posters gather(struct scene *scene)
{
    size_t most = (size_t)scene->view->effects.count + 1;
    struct posters planes = {arena_alloc(&scene->arena, most * sizeof *planes.at),
                             .are_equals = true};
    VEC_EACH (const struct effect_view, effect, &scene->view->effects)
        if (effect->kind == EFFECT_PLANE)
            planes.at[planes.count++] = plane_poster(scene, effect);
    if (!planes.count)
        planes.at[planes.count++] =
            (struct poster){ROLE_DIM, "", "No plane", "No plane is active", "", "", "", "", "", ""};
    return planes;
}

static int planes_height(struct scene *scene, int width, enum board_detail detail)
{
    struct posters planes = gather(scene);
    if (detail == BOARD_NAMES)
        return planes.count;
    if (detail >= BOARD_TILES && scene->view->cards.count)
        return posters_least_height(scene, width - BOX_COLUMNS, planes) + BOX_ROWS;
    int whole = posters_least_height(scene, width, planes);
    return detail == BOARD_GIST ? min_int(whole, planes.count + GIST_LINES - 1) : whole;
}

static bool draw_planes(struct scene *scene, struct rect area, bool is_boxed)
{
    if (is_boxed)
        area =
            rect_inset(canvas_box(scene->canvas, area, BORDER_HEAVY, ROLE_PLANE, "Active"), 1, 0);
    return posters_draw(scene, area, gather(scene));
}

bool board_is_shown(const struct state *state, const struct view *view)
{
    VEC_EACH (const struct effect_view, effect, &view->effects)
        if (effect->kind == EFFECT_PLANE)
            return true;
    return state && view->board != BOARD_NONE;
}

struct frame_labels board_labels(struct scene *scene)
{
    struct frame_labels labels = {"Planar board", .alert_role = ROLE_PLANE};
    labels.alert = scene->fresh_walk ? "PLANESWALK" : NULL;
    if (scene->view->board == BOARD_ONE_PLANE && scene->view->decks.at->left)
        labels.corner = arena_format(&scene->arena, "deck %d", scene->view->decks.at->left);
    if (scene->view->board == BOARD_DESTINATIONS && !scene->dashboard->zoomed)
        labels.corner = "destinations";
    const char *cooling = "";
    VEC_EACH (const struct card_view, card, &scene->view->cards)
        if (card->cooling)
            cooling = joined(scene, cooling, card->name);
    if (*cooling)
        labels.foot = arena_format(&scene->arena, "× cooling: %s", cooling);
    return labels;
}

int board_height(struct scene *scene, int width, enum board_detail detail)
{
    return pools_height(scene, width, detail) + planes_height(scene, width, detail);
}

/* Every pool with its text, under planes that still have room to be large. */
static bool draw_in_full(struct scene *scene, struct rect area)
{
    struct flow pools = flow_in_columns(scene, (struct rect){.width = area.width});
    pools_write(&pools);
    int height = divide_up(flow_height(&pools), pools.columns);
    if (area.height - height < planes_height(scene, area.width, BOARD_TILES) + LARGE_NAME_ROWS)
        return false;
    pools = flow_in_columns(scene, rect_take_bottom(&area, height));
    pools_write(&pools);
    return draw_planes(scene, area, true);
}

bool board_draw(struct scene *scene, struct rect area)
{
    bool has_pools = scene->view->cards.count;
    bool is_zoomed = scene->dashboard->zoomed;
    if (is_zoomed && has_pools && draw_in_full(scene, area))
        return true;
    int room = area.height - (is_zoomed ? LARGE_NAME_ROWS : 0);
    enum board_detail detail = BOARD_TEXTS;
    while (detail > BOARD_NAMES && board_height(scene, area.width, detail) > room)
        detail--;
    int pools = min_int(pools_height(scene, area.width, detail), area.height - 1);
    pools_draw(scene, rect_take_top(&area, pools), detail);
    return draw_planes(scene, area, has_pools && detail >= BOARD_TILES) && !has_pools;
}

void board_write(struct flow *flow)
{
    posters_write(flow, gather(flow->scene));
    pools_write(flow);
}
