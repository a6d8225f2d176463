#include "ui/panes/scene.h"

#include <stdio.h>

enum { LONGEST_LEGEND = 18, SHORTEST_CHART = 4, NARROWEST_PLOT = 8, MARK_SPACING = 16 };

struct plot {
    struct canvas *canvas;
    const struct state *state;
    const struct recap *recap;
    struct rect area;
    long long lowest, highest;
};

static void find_range(struct plot *plot)
{
    plot->highest = 1;
    VEC_EACH (const struct life_sample, sample, &plot->recap->samples) {
        for (int id = 1; id <= plot->state->players.count; id++) {
            long long life = sample->living & PLAYER_BIT(id) ? sample->life[id] : 0;
            plot->lowest = life < plot->lowest ? life : plot->lowest;
            plot->highest = life > plot->highest ? life : plot->highest;
        }
    }
}

static int row_of(const struct plot *plot, long long life)
{
    long long range = plot->highest - plot->lowest;
    life = life < plot->lowest ? plot->lowest : life > plot->highest ? plot->highest : life;
    return plot->area.y +
           (int)(((plot->highest - life) * (plot->area.height - 1) + range / 2) / range);
}

/* The first column has the first sample, and the last the last. */
static const struct life_sample *sample_at(const struct plot *plot, int column)
{
    long long count = plot->recap->samples.count;
    long long width = plot->area.width;
    return &plot->recap->samples
                .at[count < width ? column * count / width
                                  : column * (count - 1) / max_int(plot->area.width - 1, 1)];
}

/* 1, 2, 5, 10, 20 and so on: the least that divides the range into no more than so many parts. */
static long long round_step(long long range, int parts)
{
    long long step = 1;
    for (int i = 0; range / step > max_int(parts, 1); i++)
        step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    return step;
}

static void draw_life_axis(const struct plot *plot, int margin)
{
    struct rect area = plot->area;
    canvas_tile(plot->canvas, (struct rect){area.x - 1, area.y, 1, area.height}, ROLE_BORDER, "│");
    long long step = round_step(plot->highest - plot->lowest, (area.height - 1) / 2);
    for (long long life = plot->lowest / step * step; life <= plot->highest; life += step) {
        char label[32];
        snprintf(label, sizeof label, "%*lld ┤", margin - 2, life);
        int y = row_of(plot, life);
        canvas_put(plot->canvas, area.x - margin, y, margin, ROLE_DIM, label);
        for (int x = 1; x < area.width; x += 2)
            canvas_put(plot->canvas, area.x + x, y, 1, ROLE_BORDER,
                       canvas_is_ascii(plot->canvas) ? "." : "·");
    }
}

static void draw_turn_axis(const struct plot *plot, int margin)
{
    struct rect area = plot->area;
    int y = area.y + area.height;
    canvas_put(plot->canvas, area.x - margin, y, margin, ROLE_DIM, "turn");
    for (int column = 0, free_from = 0, turn = 0; column < area.width; column++) {
        int now = sample_at(plot, column)->turn;
        char label[16];
        int length = snprintf(label, sizeof label, "%d", now);
        if (now != turn && column >= free_from && column + length <= area.width)
            free_from =
                column + 3 + canvas_put(plot->canvas, area.x + column, y, length, ROLE_DIM, label);
        turn = now;
    }
}

static void draw_step(const struct plot *plot, int x, int from, int to, enum role role)
{
    struct canvas *canvas = plot->canvas;
    static const char *const heavy[] = {"┃", "━", "┓", "┛", "┗", "┏"};
    static const char *const light[] = {"│", "─", "┐", "┘", "└", "┌"};
    const char *const *pieces = canvas_is_ascii(canvas) ? light : heavy;
    int top = min_int(from, to);
    canvas_tile(canvas, (struct rect){x, top, 1, max_int(from, to) - top}, role, pieces[0]);
    canvas_put(canvas, x, from, 1, role, pieces[to > from ? 2 : 3]);
    canvas_put(canvas, x, to, 1, role, pieces[to == from ? 1 : to > from ? 4 : 5]);
}

/* With the seat's number here and there, so that it can be followed without its colour. */
static void draw_line(const struct plot *plot, int id, bool only_marks)
{
    enum role role = player_role(plot->state, id);
    int seat = state_player(plot->state, id)->seat;
    const struct life_sample *before = sample_at(plot, 0);
    for (int column = 0; column < plot->area.width; column++) {
        const struct life_sample *now = sample_at(plot, column);
        int x = plot->area.x + column;
        int from = row_of(plot, before->life[id]);
        int to = row_of(plot, now->life[id]);
        bool is_living = now->living & PLAYER_BIT(id);
        bool was_living = before->living & PLAYER_BIT(id);
        if (!only_marks && (is_living || was_living))
            draw_step(plot, x, from, to, role);
        if (only_marks && was_living && !is_living)
            canvas_put(plot->canvas, x, to, 1, role_inverse(role), "×");
        else if (only_marks && is_living && from == to && column % MARK_SPACING == 2 * seat - 1)
            canvas_put(plot->canvas, x, to, 1, role_bold(role), (char[]){(char)('0' + seat), '\0'});
        before = now;
    }
}

static int standing(const struct player *player)
{
    return player->out ? -AMOUNT_LIMIT - 1 : player->life;
}

/* Each name as near to the end of its line as the others allow. */
static void draw_legend(const struct plot *plot, struct rect area)
{
    const struct state *state = plot->state;
    int listed = 0;
    int y = area.y - 1;
    for (int left = state->players.count; left > 0; left--) {
        int id = 0;
        for (int other = 1; other <= state->players.count; other++)
            if (!(listed & PLAYER_BIT(other)) &&
                (!id || standing(state_player(state, other)) > standing(state_player(state, id))))
                id = other;
        listed |= PLAYER_BIT(id);
        const struct player *player = state_player(state, id);
        int wanted = row_of(plot, standing(player));
        y = max_int(y + 1, min_int(wanted, area.y + area.height - left));
        if (y >= area.y + area.height)
            return;
        char seat[16];
        char total[16];
        snprintf(seat, sizeof seat, " %d ", player->seat);
        int length = snprintf(total, sizeof total, player->out ? " out" : " %d", player->life);
        enum role role = player_role(state, id);
        int used = canvas_put(plot->canvas, area.x, y, area.width, role, seat);
        used += canvas_put(plot->canvas, area.x + used, y, area.width - used - length, role,
                           player->name);
        canvas_put(plot->canvas, area.x + used, y, area.width - used, ROLE_STRONG, total);
    }
}

void life_chart_draw(struct canvas *canvas, struct rect area, const struct state *state,
                     const struct recap *recap)
{
    struct plot plot = {canvas, state, recap};
    canvas_fill(canvas, area, ROLE_TEXT);
    find_range(&plot);
    int digits =
        max_int(snprintf(NULL, 0, "%lld", plot.lowest), snprintf(NULL, 0, "%lld", plot.highest));
    int margin = max_int(digits, 3) + 2;
    int names = 0;
    VEC_EACH (const struct player, player, &state->players)
        names = max_int(names, canvas_measure(canvas, player->name));
    int legend = min_int(min_int(names, LONGEST_LEGEND) + margin + 2, area.width / 3);
    if (!recap->samples.count || area.height < SHORTEST_CHART ||
        area.width - margin - legend < NARROWEST_PLOT) {
        canvas_wrap(canvas, area, ROLE_DIM, "No room for the life chart");
        return;
    }
    rect_take_left(&area, margin);
    plot.area = rect_take_left(&area, area.width - legend);
    plot.area.height--;
    draw_life_axis(&plot, margin);
    draw_turn_axis(&plot, margin);
    for (int pass = 0; pass < 2; pass++)
        for (int id = 1; id <= state->players.count; id++)
            draw_line(&plot, id, pass);
    draw_legend(&plot, area);
}
