#include "ui/panes/layout.h"

#include "ui/panes/panes.h"

#include <string.h>

enum { FRAME_ROWS = 2, FRAME_COLUMNS = 4, SHORTEST_CARD = 5, NARROWEST_FRAME = 20 };
enum { NARROWEST_FULL = 64, SHORTEST_FULL = 14, NARROWEST_OF_THREE = 170 };
enum { SHORTEST_LOG = 3, USEFUL_LOG = 6, LARGE_NUMBER_ROWS = 2, MOST_STACKED = 4 };

/* Panes one above another, while their heights are being settled. */
struct column {
    struct rect area;
    enum pane panes[MOST_STACKED];
    int heights[PANE_COUNT]; /* 0 for those that are elsewhere */
    int count;
    int spare;
};

bool layout_shows(const struct state *state, const struct view *view, enum pane pane)
{
    switch (pane) {
    case PANE_ROLL:
        return roll_is_shown(state, view);
    case PANE_BOARD:
        return board_is_shown(state, view);
    case PANE_ZONE:
        return zone_is_shown(state, view);
    default:
        return true;
    }
}

static bool shows(const struct scene *scene, enum pane pane)
{
    return layout_shows(scene->state, scene->view, pane);
}

struct rect layout_inside(struct rect pane)
{
    return rect_inset(pane, FRAME_COLUMNS / 2, FRAME_ROWS / 2);
}

/* With its frame. For the roll, any detail above 0 takes in the rolls beside it. */
static int height_at(struct scene *scene, enum pane pane, int width, int detail)
{
    width -= FRAME_COLUMNS;
    if (!shows(scene, pane))
        return 0;
    if (pane == PANE_ROLL)
        return FRAME_ROWS + roll_height(scene, width, detail);
    if (pane == PANE_BOARD)
        return FRAME_ROWS + board_height(scene, width, (enum board_detail)detail);
    return FRAME_ROWS + zone_height(scene, width, (enum zone_detail)detail);
}

static struct column column_in(struct rect area)
{
    return (struct column){area, .spare = area.height};
}

/* Even if that is more than there is. */
static void stack(struct column *column, enum pane pane, int height)
{
    if (height) {
        column->panes[column->count++] = pane;
        column->heights[pane] = height;
        column->spare -= height;
    }
}

/* Towards that height, as far as there is room. */
static void stretch(struct column *column, enum pane pane, int height)
{
    int growth = min_int(height - column->heights[pane], column->spare);
    if (column->heights[pane] && growth > 0) {
        column->heights[pane] += growth;
        column->spare -= growth;
    }
}

/* To that height, or not at all. */
static void grow(struct column *column, enum pane pane, int height)
{
    if (height - column->heights[pane] <= column->spare)
        stretch(column, pane, height);
}

struct wish {
    enum pane pane;
    int detail;
};

/* What is in force outranks old lines of the log, and the log outranks the comforts. */
static const struct wish needs[] = {{PANE_BOARD, BOARD_GIST},
                                    {PANE_ZONE, DETAIL_DUES},
                                    {PANE_BOARD, BOARD_PLANE},
                                    {PANE_ZONE, DETAIL_LINES}};
static const struct wish comforts[] = {{PANE_BOARD, BOARD_TILES}, {PANE_ZONE, DETAIL_GIST},
                                       {PANE_ZONE, DETAIL_TEXTS}, {PANE_BOARD, BOARD_POOLS},
                                       {PANE_BOARD, BOARD_TEXTS}, {PANE_ZONE, DETAIL_HELP}};

static void grant(struct scene *scene, struct column *column, const struct wish *wishes, int count)
{
    for (const struct wish *wish = wishes; wish < wishes + count && column->spare > 0; wish++)
        if (column->heights[wish->pane])
            grow(column, wish->pane,
                 height_at(scene, wish->pane, column->area.width, wish->detail));
}

static void share_the_rest(struct scene *scene, struct column *column)
{
    const int *heights = column->heights;
    if (heights[PANE_ROLL])
        grow(column, PANE_ROLL,
             FRAME_ROWS + roll_wished_height(scene, column->area.width - FRAME_COLUMNS));
    stretch(column, PANE_LOG, USEFUL_LOG);
    grow(column, PANE_ROLL, heights[PANE_ROLL] + LARGE_NUMBER_ROWS);
    if (heights[PANE_ROLL] && !heights[PANE_LOG])
        stretch(column, PANE_ROLL, column->area.height * 2 / 5);
    grant(scene, column, comforts, COUNT_OF(comforts));
    if (heights[PANE_LOG]) {
        stretch(column, PANE_ROLL, column->area.height / 2);
        stretch(column, PANE_BOARD, column->area.height / 2);
    }
    stretch(column, PANE_ZONE, heights[PANE_ZONE] + (column->spare > 1));
    static const enum pane takers[] = {PANE_LOG, PANE_ROLL, PANE_BOARD, PANE_ZONE};
    for (int i = 0; i < COUNT_OF(takers); i++)
        stretch(column, takers[i], column->area.height);
}

static void settle(struct scene *scene, struct column *column, struct layout *layout)
{
    share_the_rest(scene, column);
    for (int i = 0; i < column->count; i++) {
        enum pane pane = column->panes[i];
        layout->panes[pane] = rect_take_top(&column->area, column->heights[pane]);
    }
}

static void stack_briefly(struct scene *scene, struct column *column, enum pane pane)
{
    stack(column, pane, height_at(scene, pane, column->area.width, 0));
}

/* The zone gives way as far as what is due; then the board does. */
static void relieve(struct scene *scene, struct column *column)
{
    if (column->spare >= 0)
        return;
    int width = column->area.width - FRAME_COLUMNS;
    const int least[PANE_COUNT] = {
        [PANE_ZONE] = FRAME_ROWS + zone_least_height(scene, width), [PANE_BOARD] = FRAME_ROWS + 1};
    for (int pane = PANE_ZONE; pane >= PANE_BOARD; pane--) {
        int loss = max_int(min_int(column->heights[pane] - least[pane], -column->spare), 0);
        column->heights[pane] -= loss;
        column->spare += loss;
    }
}

/*
 * The board is over the zone, unless they crowd each other and one can have the log's place under
 * the roll. Only a roll of more than half the height affects that, so that panes seldom move.
 */
static enum pane pane_to_move(struct scene *scene, const struct column *left,
                              const struct column *right)
{
    int width = left->area.width;
    if (!shows(scene, PANE_BOARD) || !shows(scene, PANE_ZONE) ||
        scene->dashboard->focus == PANE_LOG)
        return PANE_COUNT;
    int zone = height_at(scene, PANE_ZONE, width, DETAIL_DUES);
    if (height_at(scene, PANE_BOARD, width, BOARD_PLANE) + zone <= left->spare)
        return PANE_COUNT;
    if (zone <= min_int(right->spare, right->area.height / 2))
        return PANE_ZONE;
    int board = height_at(scene, PANE_BOARD, width, BOARD_NAMES);
    bool is_crowded = board + height_at(scene, PANE_ZONE, width, DETAIL_NAMES) > left->spare;
    return is_crowded && right->spare >= min_int(board, FRAME_ROWS + 2) ? PANE_BOARD : PANE_COUNT;
}

static void place_log(const struct scene *scene, struct column *left, struct column *right)
{
    bool prefers_right = shows(scene, PANE_BOARD) || !shows(scene, PANE_ROLL);
    struct column *usual = prefers_right ? right : left;
    struct column *other = prefers_right ? left : right;
    struct column *column =
        usual->spare < USEFUL_LOG && other->spare > usual->spare ? other : usual;
    if (column->spare >= SHORTEST_LOG)
        stack(column, PANE_LOG, SHORTEST_LOG);
}

static void arrange_in_two(struct scene *scene, struct rect area, int left_width,
                           struct layout *layout)
{
    bool has_left = shows(scene, PANE_BOARD) || shows(scene, PANE_ZONE) || shows(scene, PANE_ROLL);
    if (!shows(scene, PANE_ROLL) &&
        height_at(scene, PANE_ZONE, left_width, DETAIL_LINES) > area.height)
        left_width = area.width * 2 / 3;
    struct column left = column_in(rect_take_left(&area, has_left ? left_width : 0));
    struct column right = column_in(area);
    stack(&right, PANE_ROLL, min_int(height_at(scene, PANE_ROLL, area.width, 1), area.height));
    enum pane moved = pane_to_move(scene, &left, &right);
    stack_briefly(scene, moved == PANE_BOARD ? &right : &left, PANE_BOARD);
    stack_briefly(scene, moved == PANE_ZONE ? &right : &left, PANE_ZONE);
    relieve(scene, &left);
    relieve(scene, &right);
    grant(scene, &left, needs, COUNT_OF(needs));
    grant(scene, &right, needs, COUNT_OF(needs));
    place_log(scene, &left, &right);
    settle(scene, &left, layout);
    settle(scene, &right, layout);
}

/* The board, the roll over the zone, and the log. False if the middle would be crowded. */
static bool arrange_in_three(struct scene *scene, struct rect area, struct layout *layout)
{
    if (area.width < NARROWEST_OF_THREE || !shows(scene, PANE_BOARD) || !shows(scene, PANE_ROLL))
        return false;
    int width = area.width;
    struct rect board = rect_take_left(&area, width * 35 / 100);
    struct column middle = column_in(rect_take_left(&area, width * 40 / 100));
    stack(&middle, PANE_ROLL, height_at(scene, PANE_ROLL, middle.area.width, 1));
    stack(&middle, PANE_ZONE, height_at(scene, PANE_ZONE, middle.area.width, DETAIL_LINES));
    if (middle.spare < 0)
        return false;
    settle(scene, &middle, layout);
    layout->panes[PANE_BOARD] = board;
    layout->panes[PANE_LOG] = area;
    return true;
}

static int totals_height(struct scene *scene, int width, enum totals_form form)
{
    struct flow flow = flow_measuring(scene, width);
    players_write_totals(&flow, form == TOTALS_NAMED);
    return flow_height(&flow);
}

/* In line with the status and the footer, where columns can be spared. */
static int bare_margin(int width)
{
    return width >= NARROWEST_FULL;
}

static enum totals_form plain_totals_form(struct scene *scene, int width, int height)
{
    return totals_height(scene, width, TOTALS_NAMED) <= height ? TOTALS_NAMED : TOTALS_BY_SEAT;
}

enum totals_form layout_squeeze_totals(struct scene *scene, struct rect *area)
{
    int rows = players_rows(scene, area->width);
    if (area->width >= NARROWEST_FRAME && area->height >= rows * (FRAME_ROWS + 1)) {
        area->height -= area->height % rows;
        return TOTALS_CARDS;
    }
    *area = rect_inset(*area, bare_margin(area->width), 0);
    return plain_totals_form(scene, area->width, area->height);
}

/* The players' share of the height, which is larger when there is less else to show. */
static int cards_height(const struct scene *scene, struct rect area)
{
    int rows = players_rows(scene, area.width);
    int panes = shows(scene, PANE_ROLL) + shows(scene, PANE_BOARD) + shows(scene, PANE_ZONE);
    int percent = !scene->state->variants.count ? 62 : panes > 2 ? 32 : 36;
    if (rows > 1)
        percent = max_int(percent, 43);
    int height = area.height + 1 + scene->dashboard->lent_rows;
    return rows * max_int(height * percent / 100 / rows, SHORTEST_CARD);
}

static bool is_cut(struct scene *scene, const struct layout *layout, enum pane pane, int detail)
{
    struct rect place = layout->panes[pane];
    return place.height && place.height < height_at(scene, pane, place.width, detail);
}

/* The digits give up a size, but not the counters' row, for the plane's text and what is due. */
static void favour_text(struct scene *scene, struct rect area, int left_width,
                        struct layout *layout)
{
    enum { MOST_GIVEN = 2 };
    int rows = players_rows(scene, area.width);
    int height = layout->panes[PANE_PLAYERS].height;
    int smaller = max_int(height - rows * MOST_GIVEN, rows * (SHORTEST_CARD + 1));
    if (smaller >= height || !(is_cut(scene, layout, PANE_BOARD, BOARD_PLANE) ||
                               is_cut(scene, layout, PANE_ZONE, DETAIL_DUES)))
        return;
    memset(layout->panes, 0, sizeof layout->panes);
    layout->panes[PANE_PLAYERS] = rect_take_top(&area, smaller);
    arrange_in_two(scene, area, left_width, layout);
}

/* The roll's whole text comes first: the other panes narrow for it, and then the players shrink. */
static bool arrange_in_full(struct scene *scene, struct rect area, bool with_others,
                            struct layout *layout)
{
    enum { NARROWEST_LEFT = 28 };
    int smallest_cards = players_rows(scene, area.width) * SHORTEST_CARD;
    const int heights[] = {cards_height(scene, area), smallest_cards, 0};
    const int widths[] = {area.width / 2, max_int(area.width * 3 / 8, NARROWEST_LEFT)};
    for (int i = 0; i < COUNT_OF(heights) * COUNT_OF(widths); i++) {
        int cards = heights[i / COUNT_OF(widths)];
        int left_width = widths[i % COUNT_OF(widths)];
        struct rect below = area;
        struct rect players =
            rect_take_top(&below, cards ? cards : totals_height(scene, area.width, TOTALS_NAMED));
        int roll = height_at(scene, PANE_ROLL, area.width - left_width, with_others);
        int left = shows(scene, PANE_BOARD) * (FRAME_ROWS + 1) + FRAME_ROWS + 2;
        if (max_int(roll, left) > below.height)
            continue;
        layout->panes[PANE_PLAYERS] = players;
        layout->totals = cards ? TOTALS_CARDS : TOTALS_NAMED;
        if (!arrange_in_three(scene, below, layout)) {
            arrange_in_two(scene, below, left_width, layout);
            favour_text(scene, area, left_width, layout);
        }
        return true;
    }
    return false;
}

static int bare_roll_height(struct scene *scene, int width)
{
    return shows(scene, PANE_ROLL) ? roll_height(scene, width - 2 * bare_margin(width), false) : 0;
}

int layout_least_height(struct scene *scene, int width)
{
    return 1 + totals_height(scene, width, TOTALS_NAMED) + bare_roll_height(scene, width);
}

/* The totals and the roll without frames; then whatever else there is room for. */
static struct layout arrange_small(struct scene *scene, struct rect area)
{
    int roll = bare_roll_height(scene, area.width);
    struct layout layout = {.totals = plain_totals_form(scene, area.width, area.height - roll)};
    int totals = totals_height(scene, area.width, layout.totals);
    int spare = area.height - totals - roll;
    layout.apology = rect_take_bottom(&area, spare < 0);
    layout.status = rect_take_top(&area, spare > 0);
    int cards = players_rows(scene, area.width) * SHORTEST_CARD;
    if (area.width >= NARROWEST_FRAME && area.height >= cards + roll)
        layout.totals = TOTALS_CARDS;
    layout.panes[PANE_PLAYERS] =
        rect_take_top(&area, layout.totals == TOTALS_CARDS ? cards : totals);
    if (area.height > roll + SHORTEST_LOG + LARGE_NUMBER_ROWS) {
        layout.panes[PANE_LOG] = rect_take_bottom(&area, area.height - roll - (roll ? 3 : 0));
        rect_take_left(&layout.panes[PANE_LOG], 1);
    }
    if (roll)
        layout.panes[PANE_ROLL] = rect_inset(area, bare_margin(area.width), 0);
    return layout;
}

struct layout layout_arrange(struct scene *scene, struct rect area)
{
    struct rect rest = area;
    struct layout layout = {rect_take_top(&rest, 1), .has_frames = true};
    enum pane focus = scene->dashboard->focus;
    if (scene->dashboard->zoomed && rest.height > SHORTEST_CARD && rest.width >= NARROWEST_FRAME) {
        layout.panes[shows(scene, focus) ? focus : PANE_PLAYERS] = rest;
        return layout;
    }
    /* Rolls are shown together to be compared. Cards that came up together can wait their turn. */
    const struct view *view = scene->view;
    bool compares = view->spots.count > 1 && view->spots.at[1].kind == SPOT_ROLL;
    if (area.width >= NARROWEST_FULL && area.height >= SHORTEST_FULL &&
        ((compares && arrange_in_full(scene, rest, true, &layout)) ||
         arrange_in_full(scene, rest, false, &layout)))
        return layout;
    return arrange_small(scene, area);
}
