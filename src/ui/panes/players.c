#include "ui/panes/chips.h"
#include "ui/panes/font.h"
#include "ui/panes/panes.h"

#include <string.h>

enum { NARROWEST_CARD = 16, NARROWEST_CHIPS = 8, ALWAYS_LOW = 5, LONGEST_LISTED_NAME = 14 };

#define USUAL_TOTAL "88"

/* How every card is divided, so that all the totals are of one size. */
struct cut {
    bool is_beside; /* the chips are to the right of the total, and not below it */
    int chip_room;  /* columns if beside, rows if below */
};

struct table {
    struct chips chips[MOST_PLAYERS + 1];
    int columns, rows;
    int worth_of_words; /* chips in full, as against ten for each row of digits */
    struct cut cut;
};

static bool is_low(const struct player *player)
{
    return !player->out && player->life <= max_int(ALWAYS_LOW, player->starting_life / 4) &&
           player->life < player->starting_life;
}

static enum role total_role(const struct state *state, int id)
{
    const struct player *player = state_player(state, id);
    if (player->out)
        return ROLE_DIM;
    return is_low(player) ? ROLE_DANGER : player_role(state, id);
}

static const char *reason_of(const struct player *player)
{
    return player->out_reason ? player->out_reason : "left the game";
}

static const char *describe_exit(struct scene *scene, const struct player *player)
{
    return arena_format(&scene->arena, "%s" DOT "turn %d", reason_of(player), player->out_turn);
}

static const char *describe_titles(const struct state *state, int id, bool brief)
{
    if (state->monarch == id && state->initiative == id)
        return brief ? "mon" DOT "init" : "monarch" DOT "initiative";
    if (state->monarch == id)
        return "monarch";
    return state->initiative == id ? "initiative" : "";
}

static void draw_total(struct scene *scene, struct rect area, enum role role, const char *total)
{
    struct canvas *canvas = scene->canvas;
    const char *measure = strlen(total) < strlen(USUAL_TOTAL) ? USUAL_TOTAL : total;
    struct font_size size = font_fit(canvas, measure, area.width, area.height);
    if (size.stroke) {
        font_draw(canvas, area.x + (area.width - font_width(size, total)) / 2,
                  area.y + (area.height - font_rows(size) + 1) / 2, size, role, total);
    } else {
        rect_take_top(&area, (area.height - 1) / 2);
        put_centred(canvas, area, role_bold(role), total);
    }
}

static bool draw_exit(struct scene *scene, struct rect area, int id)
{
    struct canvas *canvas = scene->canvas;
    enum role role = scene->fresh_deaths & PLAYER_BIT(id) ? role_inverse(ROLE_DANGER) : ROLE_DIM;
    const char *why = describe_exit(scene, state_player(scene->state, id));
    if (role != ROLE_DIM)
        canvas_fill(canvas, area, role);
    area = rect_inset(area, 1, 0);
    if (area.height < 2 * FONT_LEAST_ROWS && canvas_measure(canvas, why) > area.width)
        why = reason_of(state_player(scene->state, id));
    int needed = canvas_wrapped_height(canvas, area.width, why);
    struct rect below = rect_take_bottom(&area, min_int(needed, area.height - 1));
    bool is_large = font_fit(canvas, "out", area.width, area.height).stroke;
    draw_total(scene, area, role, is_large ? "out" : "OUT");
    if (needed == 1)
        put_centred(canvas, below, role, why);
    else
        canvas_wrap(canvas, below, role, why);
    return needed <= below.height;
}

static bool draw_inside(struct scene *scene, struct rect area, const struct table *table, int id)
{
    const struct player *player = state_player(scene->state, id);
    if (player->out)
        return draw_exit(scene, area, id);
    struct chips chips = table->chips[id];
    const char *total = arena_format(&scene->arena, "%d", player->life);
    struct rect rest = area = rect_inset(area, area.width >= NARROWEST_CARD, 0);
    if (table->cut.is_beside) {
        int least = min_int(font_width((struct font_size){1}, total) + 1, area.width * 2 / 3);
        area = rect_take_left(&rest, max_int(area.width - table->cut.chip_room, least));
        area.width--;
        int rows = chips_height(scene, chips, rest.width, false);
        rect_take_top(&rest, (rest.height - rows) / 2);
    } else {
        rest = rect_take_bottom(&area, table->cut.chip_room);
    }
    draw_total(scene, area, total_role(scene->state, id), total);
    return chips_draw(scene, rest, chips, !table->cut.is_beside);
}

/* On the bottom edge: the last change, or what the arrows would make of it; and any titles. */
static void draw_foot(struct scene *scene, struct rect line, int id)
{
    const struct player *player = state_player(scene->state, id);
    int nudge = scene->dashboard->selected_players & PLAYER_BIT(id) ? scene->dashboard->nudge : 0;
    int change = nudge ? nudge : player->last_change;
    enum role role = change > 0 ? role_bold(ROLE_GAIN) : ROLE_DANGER;
    if (nudge)
        line.width -=
            put_label_right(scene->canvas, line, role_inverse(role),
                            arena_format(&scene->arena, "%s %+d", nudge > 0 ? "▲" : "▼", nudge));
    else if (change && !player->out)
        line.width -=
            put_label_right(scene->canvas, line, role, arena_format(&scene->arena, "%+d", change));
    const char *titles = describe_titles(scene->state, id, false);
    if (canvas_measure(scene->canvas, titles) > line.width - 4)
        titles = describe_titles(scene->state, id, true);
    line.width = min_int(line.width, canvas_measure(scene->canvas, titles) + 4);
    put_label_right(scene->canvas, line, ROLE_WARNING, titles);
}

static const char *corner_word(const struct state *state, int id)
{
    if (state_is_over(state))
        return state_winner(state) == id ? "WINS" : "";
    if (state->active == id)
        return "TURN";
    return is_low(state_player(state, id)) ? "LOW" : "";
}

static bool draw_card(struct scene *scene, struct rect area, const struct table *table, int id)
{
    enum { SHORTEST_TITLE = 8 };
    struct canvas *canvas = scene->canvas;
    const struct state *state = scene->state;
    const struct player *player = state_player(state, id);
    bool is_selected = scene->dashboard->selected_players & PLAYER_BIT(id);
    bool is_active = id == (state_is_over(state) ? state_winner(state) : state->active);
    bool has_focus = scene->dashboard->focus == PANE_PLAYERS && !scene->dashboard->zoomed;
    enum role own = player->out ? ROLE_DIM : player_role(state, id);
    enum role edge = has_focus ? ROLE_FOCUS : is_active ? own : ROLE_BORDER;
    struct rect inside =
        canvas_box(canvas, area, is_active ? BORDER_HEAVY : BORDER_PLAIN, edge, NULL);
    if (!inside.height)
        return false;

    const char *title =
        arena_format(&scene->arena, "%s%d %s", is_selected ? "▶ " : "", player->seat, player->name);
    const char *corner = corner_word(state, id);
    int width = canvas_measure(canvas, title);
    struct rect top = {area.x, area.y, area.width, 1};
    enum role banner = role_inverse(ROLE_FOCUS);
    if (is_selected)
        canvas_fill(canvas, top, banner);
    if (top.width - (int)strlen(corner) - 6 >= min_int(width, SHORTEST_TITLE))
        top.width -= put_label_right(canvas, top,
                                     is_selected ? banner
                                     : is_active ? role_bold(own)
                                                 : ROLE_DANGER,
                                     corner);
    bool is_whole = width + 4 <= top.width;
    top.width = min_int(top.width, width + 4);
    put_label_right(canvas, top, is_selected ? banner : role_bold(own), title);
    draw_foot(scene, rect_take_bottom(&area, 1), id);
    return draw_inside(scene, inside, table, id) && is_whole;
}

static int tallest_chips(const struct scene *scene, const struct table *table, int width,
                         bool brief)
{
    int rows = 0;
    for (int id = 1; id <= scene->state->players.count; id++)
        rows = max_int(rows, chips_height(scene, chips_needed(table->chips[id]), width, brief));
    return rows;
}

/* Large digits count for most; then chips in full, and then at least all of them. */
static int merit(const struct scene *scene, const struct table *table, struct rect card,
                 struct cut cut)
{
    int width = card.width - (cut.is_beside ? cut.chip_room + 1 : 0);
    int height = card.height - (cut.is_beside ? 0 : cut.chip_room);
    struct rect chips = {.width = cut.is_beside ? cut.chip_room : card.width,
                         .height = cut.is_beside ? card.height : cut.chip_room};
    struct font_size size = font_fit(scene->canvas, USUAL_TOTAL, width, height);
    int points = size.stroke ? 200 + (cut.is_beside ? 9 : 10) * font_rows(size) + size.stroke : 0;

    if (tallest_chips(scene, table, chips.width, false) <= chips.height)
        return points + 60 + table->worth_of_words;
    int missing = tallest_chips(scene, table, chips.width, true) - chips.height;
    return points + (missing <= 0 ? 60 : chips.height ? -missing : -300);
}

/* Sets the best cut for the table's grid, and gives its merit. */
static int choose_cut(const struct scene *scene, struct table *table, struct rect area)
{
    struct rect card = rect_inset(rect_cell(area, table->columns, table->rows, 0), 1, 1);
    card = rect_inset(card, card.width >= NARROWEST_CARD, 0);
    table->cut = (struct cut){0};
    int best = merit(scene, table, card, table->cut);
    int needed = min_int(tallest_chips(scene, table, card.width, false), card.height - 1);
    /* Each width of stroke leaves a different room beside the digits. */
    for (int step = 1; needed > 0 && step <= card.height; step++) {
        int digits = font_width((struct font_size){step}, USUAL_TOTAL);
        int margin = step > 1 ? 4 : 1;
        struct cut cuts[] = {{false, min_int(step, needed)}, {true, card.width - digits - margin}};
        for (int i = step > needed; i < 1 + (cuts[1].chip_room >= NARROWEST_CHIPS); i++) {
            int points = merit(scene, table, card, cuts[i]);
            bool is_more_even = cuts[i].is_beside && table->cut.is_beside &&
                                2 * cuts[i].chip_room >= card.width - 8;
            if (points > best || (points == best && is_more_even)) {
                best = points;
                table->cut = cuts[i];
            }
        }
    }
    return best;
}

int players_rows(const struct scene *scene, int width)
{
    int most_abreast = max_int(width / NARROWEST_CARD, 1);
    return max_int(divide_up(scene->state->players.count, most_abreast), 1);
}

static void choose_grid(const struct scene *scene, struct table *table, struct rect area)
{
    enum { MOST_ROWS = 3, SHORTEST_CARD = 7 };
    int count = scene->state->players.count;
    int fewest = players_rows(scene, area.width);
    int most = max_int(fewest, min_int(MOST_ROWS, area.height / SHORTEST_CARD));
    struct table trial = *table;
    for (int rows = fewest, best = 0; rows <= most; rows++) {
        trial.columns = max_int(divide_up(count, rows), 1);
        trial.rows = max_int(divide_up(count, trial.columns), 1);
        int points = choose_cut(scene, &trial, area);
        if (rows == fewest || points > best) {
            best = points;
            *table = trial;
        }
    }
}

bool players_draw(struct scene *scene, struct rect area)
{
    const struct state *state = scene->state;
    struct table table = {0};
    for (int id = 1; id <= state->players.count; id++)
        table.chips[id] = chips_of(scene, id);
    int card_height = area.height / players_rows(scene, area.width);
    table.worth_of_words = scene->dashboard->zoomed ? 60 : 3 * card_height - 12;
    choose_grid(scene, &table, area);
    bool is_whole = true;
    for (int place = 0; place < state->players.count; place++) {
        struct rect card = rect_cell(area, table.columns, table.rows, place);
        if (place / table.columns == table.rows - 1)
            card.x += (table.columns * table.rows - state->players.count) * card.width / 2;
        int id = state_seated(state, place + 1);
        if (id)
            is_whole &= draw_card(scene, card, &table, id);
    }
    return is_whole;
}

static void write_total(struct flow *flow, int id, const char *name)
{
    struct scene *scene = flow->scene;
    const struct player *player = state_player(scene->state, id);
    bool is_selected = scene->dashboard->selected_players & PLAYER_BIT(id);
    int nudge = is_selected ? scene->dashboard->nudge : 0;
    const char *who =
        arena_format(&scene->arena, "%s%d%s%s%s", scene->state->active == id ? "▶" : "",
                     player->seat, name ? " " : ":", name ? name : "", name ? " " : "");
    const char *total =
        player->out ? "OUT"
                    : arena_format(&scene->arena, "%d%s%s", player->life, is_low(player) ? "!" : "",
                                   nudge ? arena_format(&scene->arena, " %+d", nudge) : "");
    flow_separate(flow, name ? "  " : " ",
                  canvas_measure(scene->canvas, who) + canvas_measure(scene->canvas, total));
    flow_add(flow, is_selected ? ROLE_SELECTED : player_role(scene->state, id), who);
    flow_add(flow, is_low(player) ? ROLE_DANGER : ROLE_STRONG, total);
}

void players_write_totals(struct flow *flow, bool with_names)
{
    struct scene *scene = flow->scene;
    flow_paragraph(flow, 0, FLOW_UNLIMITED);
    for (int seat = 1; seat <= scene->state->players.count; seat++) {
        int id = state_seated(scene->state, seat);
        if (id)
            write_total(
                flow, id,
                with_names ? scene_shorten(scene, state_name(scene->state, id), LONGEST_LISTED_NAME)
                           : NULL);
    }
}

void players_write(struct flow *flow)
{
    struct scene *scene = flow->scene;
    for (int seat = 1; seat <= scene->state->players.count; seat++) {
        int id = state_seated(scene->state, seat);
        const struct player *player = state_player(scene->state, id);
        if (!player)
            continue;
        flow_paragraph(flow, 4, FLOW_UNLIMITED);
        write_total(flow, id, player->name);
        flow_add_item(flow, DOT, ROLE_DIM, player->out ? describe_exit(scene, player) : "");
        flow_add_item(flow, DOT, ROLE_WARNING, describe_titles(scene->state, id, false));
        struct chips chips = chips_of(scene, id);
        for (int i = 0; i < chips.count; i++)
            flow_add_item(flow, DOT, chips.at[i].role, chips.at[i].full);
    }
}
