#include "ui/panes/poster.h"

#include "ui/panes/font.h"

enum { LONGEST_LINE = 100, BADGE_GAP = 2, TALLEST_BADGE = 5, NARROWEST_HEADING = 18 };
enum { NARROWEST_POSTER = 44, NARROWEST_LARGE_TEXT = 50, LARGEST_NUMBER = 4, POSTER_GAP = 3 };

static void write_heading(struct flow *flow, const struct poster *poster, bool with_source)
{
    flow_paragraph(flow, 0, FLOW_UNLIMITED);
    if (*poster->number) {
        flow_add(flow, role_bold(poster->role), poster->number);
        flow_add(flow, ROLE_TEXT, " ");
    }
    flow_add(flow, role_bold(poster->role), poster->name);
    flow_add_item(flow, DOT, ROLE_DIM, with_source ? poster->source : "");
    flow_add_item(flow, DOT, ROLE_TEXT, poster->player);
    flow_add_item(flow, DOT, ROLE_TEXT, poster->caption);
}

/* Beside a large number there are three rows to fill. */
static void write_stacked_heading(struct flow *flow, const struct poster *poster)
{
    flow_paragraph(flow, 0, FLOW_UNLIMITED);
    flow_add(flow, role_bold(poster->role), poster->name);
    flow_paragraph(flow, 0, FLOW_UNLIMITED);
    flow_add(flow, ROLE_DIM, poster->source);
    flow_add_item(flow, DOT, ROLE_TEXT, poster->player);
    if (*poster->caption) {
        flow_paragraph(flow, 0, FLOW_UNLIMITED);
        flow_add_names(flow, ROLE_TEXT, poster->caption);
    }
}

static void write_text(struct flow *flow, const struct poster *poster, int most_lines)
{
    int end = flow_height(flow) + most_lines;
    bool has_chaos = *poster->chaos && (most_lines > 1 || !*poster->text);
    if (*poster->text) {
        flow_paragraph(flow, 0, most_lines - has_chaos);
        flow_add(flow, ROLE_STRONG, poster->text);
    }
    if (has_chaos)
        flow_paragraph(flow, 0, end - flow_height(flow));
    if (*poster->chaos) {
        flow_add(flow, role_bold(poster->role), has_chaos ? "Chaos: " : " Chaos: ");
        flow_add(flow, ROLE_TEXT, poster->chaos);
    }
}

static void write_help(struct flow *flow, const struct poster *poster)
{
    if (*poster->help) {
        flow_paragraph(flow, 0, FLOW_UNLIMITED);
        flow_add(flow, ROLE_DIM, poster->help);
    }
}

static void poster_write(struct flow *flow, const struct poster *poster)
{
    write_heading(flow, poster, true);
    write_text(flow, poster, FLOW_UNLIMITED);
    write_help(flow, poster);
}

static int poster_least_height(struct scene *scene, int width, const struct poster *poster)
{
    struct flow flow = flow_measuring(scene, width);
    write_heading(&flow, poster, false);
    write_text(&flow, poster, FLOW_UNLIMITED);
    return flow_height(&flow);
}

/* Adds the help if there is room for it all. Says whether nothing is missing. */
static bool finish_with_help(struct flow *flow, const struct poster *poster)
{
    int help = canvas_wrapped_height(flow->scene->canvas, flow->width, poster->help);
    int spare = flow->area.height - flow_height(flow) - help;
    if (spare > 0 && help)
        flow_blank_line(flow);
    if (spare >= 0)
        write_help(flow, poster);
    return spare >= 0 && !flow->is_cut;
}

static bool draw_plain(struct scene *scene, struct rect area, const struct poster *poster)
{
    struct flow flow = flow_in(scene, area);
    if (area.height == 1) {
        flow_paragraph(&flow, 0, 1);
        flow_add(&flow, role_bold(poster->role), poster->number);
        flow_add_item(&flow, " ", role_bold(poster->role), poster->name);
        flow_add_item(&flow, DOT, ROLE_TEXT, poster->caption);
        flow_add(&flow, ROLE_TEXT, " ");
        flow_add(&flow, ROLE_TEXT, *poster->text ? poster->text : poster->chaos);
        return false;
    }
    write_heading(&flow, poster, false);
    write_text(&flow, poster, max_int(area.height - flow_height(&flow), 1));
    return finish_with_help(&flow, poster);
}

/* The number, large, beside the heading. False, with nothing drawn, if there is no room. */
static bool draw_with_badge(struct scene *scene, struct rect area, const struct poster *poster,
                            bool *is_whole)
{
    struct flow text = flow_measuring(scene, area.width);
    write_text(&text, poster, FLOW_UNLIMITED);
    int spare = area.height - flow_height(&text);
    int rows = spare > TALLEST_BADGE + 1 ? TALLEST_BADGE : min_int(spare, FONT_LEAST_ROWS);
    int room = area.width - BADGE_GAP - NARROWEST_HEADING - (rows > FONT_LEAST_ROWS ? 10 : 0);
    struct font_size size = font_fit(scene->canvas, poster->number, room, rows);
    if (!*poster->number || !size.stroke)
        return false;
    int badge = font_width(size, poster->number) + BADGE_GAP;
    struct flow heading = flow_measuring(scene, area.width - badge);
    write_stacked_heading(&heading, poster);
    int height = max_int(font_rows(size), flow_height(&heading));
    if (height > spare)
        return false;
    if (rows == TALLEST_BADGE && spare > height)
        spare -= rect_take_top(&area, 1).height;
    struct rect top = rect_take_top(&area, height + (spare > height));
    font_draw(scene->canvas, top.x, top.y, size, poster->role, poster->number);
    rect_take_left(&top, badge);
    rect_take_top(&top, (height - flow_height(&heading)) / 2);
    heading = flow_in(scene, top);
    write_stacked_heading(&heading, poster);
    text = flow_in(scene, area);
    write_text(&text, poster, FLOW_UNLIMITED);
    *is_whole = finish_with_help(&text, poster);
    return true;
}

/* Words in large letters, at the scale that was found for them; 0 if there is none. */
struct lettering {
    const char *spelt;
    int scale, rows;
};

/* From the top down. */
enum { LARGE_NUMBER, LARGE_HEADLINE, LARGE_TEXT, LARGE_PARTS };

static struct lettering largest(const struct scene *scene, const char *spelt, int width, int rows,
                                int most_scale)
{
    for (int scale = min_int(most_scale, rows / 2); spelt && scale > 0; scale--) {
        int needed = font_wrapped_rows(scene->canvas, scale, width, spelt);
        if (needed && needed <= rows)
            return (struct lettering){spelt, scale, needed};
    }
    return (struct lettering){spelt};
}

/* The text is what the far seats need to read, but it stays smaller than its headline. */
static bool letter_with_text(struct scene *scene, const struct poster *poster, const char *headline,
                             struct rect room, struct lettering *parts)
{
    if (room.width < NARROWEST_LARGE_TEXT && !poster->text_comes_first)
        return false;
    const char *spelt = font_spell(&scene->arena, poster->text);
    struct lettering alone = largest(scene, spelt, room.width, room.height, room.height);
    for (struct lettering text = alone; text.scale;) {
        struct lettering smaller = largest(scene, spelt, room.width, room.height, text.scale - 1);
        struct lettering above =
            largest(scene, headline, room.width, room.height - text.rows - 1, room.height);
        if (above.scale >= text.scale + (smaller.scale > 0)) {
            parts[LARGE_HEADLINE] = above;
            parts[LARGE_TEXT] = text;
            return true;
        }
        text = smaller;
    }
    parts[LARGE_TEXT] = alone;
    return alone.scale && poster->text_comes_first;
}

/* The number goes on a line of its own if it can be larger there. */
static void letter_headline(struct scene *scene, const struct poster *poster, const char *headline,
                            struct rect room, struct lettering *parts)
{
    struct lettering whole = largest(scene, headline, room.width, room.height, room.height);
    const char *spelt = font_spell(&scene->arena, poster->headline);
    struct lettering name = largest(scene, spelt, room.width, room.height, max_int(whole.scale, 1));
    struct lettering number =
        largest(scene, poster->number, room.width, room.height - name.rows - 2, LARGEST_NUMBER);
    bool stands_alone = number.scale > (name.scale ? whole.scale : 2) && name.scale >= whole.scale;
    parts[LARGE_NUMBER] = stands_alone ? number : (struct lettering){0};
    parts[LARGE_HEADLINE] = stands_alone ? name : whole;
    parts[LARGE_TEXT] = (struct lettering){0};
}

/* Large letters above the plain words. False, with nothing drawn, if there is no room. */
static bool draw_large(struct scene *scene, struct rect area, const struct poster *poster)
{
    int width = min_int(area.width, LONGEST_LINE);
    struct flow print = flow_measuring(scene, width);
    poster_write(&print, poster);
    struct rect room = {.width = area.width, .height = area.height - flow_height(&print) - 1};
    if (room.height < FONT_LEAST_ROWS)
        return false;
    const char *headline =
        font_spell(&scene->arena, arena_format(&scene->arena, "%s%s%s", poster->number,
                                               *poster->number ? " " : "", poster->headline));
    struct lettering parts[LARGE_PARTS] = {0};
    if (!letter_with_text(scene, poster, headline, room, parts))
        letter_headline(scene, poster, headline, room, parts);
    int spare = room.height + 1;
    for (int i = 0; i < LARGE_PARTS; i++)
        spare -= parts[i].scale ? parts[i].rows + 1 : 0;
    if (spare > room.height)
        return false;
    rect_take_top(&area, (spare + 1) / 2);
    for (int i = 0; i < LARGE_PARTS; i++)
        if (parts[i].scale)
            font_wrap(scene->canvas, rect_take_top(&area, parts[i].rows + 1), parts[i].scale,
                      i == LARGE_TEXT ? ROLE_STRONG : poster->role, parts[i].spelt);
    rect_take_left(&area, (area.width - print.widest) / 2);
    area.width = width;
    print = flow_in(scene, area);
    poster_write(&print, poster);
    return true;
}

int poster_large_height(struct scene *scene, int width, const struct poster *poster)
{
    const char *spelt = font_spell(&scene->arena, poster->text);
    int rows = spelt ? font_wrapped_rows(scene->canvas, 1, width, spelt) : 0;
    struct flow print = flow_measuring(scene, min_int(width, LONGEST_LINE));
    poster_write(&print, poster);
    return rows ? rows + 1 + flow_height(&print) : 0;
}

static bool poster_draw(struct scene *scene, struct rect area, const struct poster *poster)
{
    bool is_whole = true;
    if (area.width <= 0 || area.height <= 0)
        return false;
    if (draw_large(scene, area, poster) || draw_with_badge(scene, area, poster, &is_whole))
        return is_whole;
    return draw_plain(scene, area, poster);
}

static bool go_side_by_side(int width, int count)
{
    return count > 1 && width / count >= NARROWEST_POSTER;
}

static struct rect column_of(struct rect area, int count, int place)
{
    area.width += POSTER_GAP;
    struct rect column = rect_cell(area, count, 1, place);
    column.width -= POSTER_GAP;
    return column;
}

int posters_least_height(struct scene *scene, int width, struct posters posters)
{
    int count = posters.count;
    bool is_abreast = go_side_by_side(width, count);
    int height = 0;
    for (int i = 0; i < count; i++) {
        int own = is_abreast ? column_of((struct rect){.width = width}, count, i).width : width;
        int least = poster_least_height(scene, own, &posters.at[i]);
        height = is_abreast ? max_int(height, least) : height + least;
    }
    return height;
}

static bool draw_abreast(struct scene *scene, struct rect area, struct posters posters)
{
    int count = posters.count;
    bool is_whole = true;
    for (int i = 0; i < count; i++) {
        struct rect column = column_of(area, count, i);
        if (i)
            canvas_tile(scene->canvas, (struct rect){column.x - 2, area.y, 1, area.height},
                        ROLE_BORDER, "│");
        is_whole &= poster_draw(scene, column, &posters.at[i]);
    }
    return is_whole;
}

static bool draw_stacked(struct scene *scene, struct rect area, struct posters posters)
{
    int count = posters.count;
    int spare = area.height - posters_least_height(scene, area.width, posters);
    bool has_rules = spare >= count - 1;
    int share = has_rules ? (spare - count + 1) / count : 0;
    bool is_whole = true;
    for (int i = 0; i < count; i++) {
        int later = count - 1 - i;
        if (i && area.height == 1 && later) {
            canvas_put(scene->canvas, area.x, area.y, area.width, ROLE_DIM,
                       arena_format(&scene->arena, "+%d more", later + 1));
            return false;
        }
        if (i && has_rules)
            canvas_tile(scene->canvas, rect_take_top(&area, 1), ROLE_BORDER, "─");
        int height = poster_least_height(scene, area.width, &posters.at[i]) + share;
        if ((i || posters.are_equals) && later)
            height = min_int(height, max_int(area.height - later, 1));
        is_whole &=
            poster_draw(scene, rect_take_top(&area, later ? height : area.height), &posters.at[i]);
    }
    return is_whole;
}

bool posters_draw(struct scene *scene, struct rect area, struct posters posters)
{
    int count = posters.count;
    if (count <= 1)
        return !count || poster_draw(scene, area, posters.at);
    if (go_side_by_side(area.width, count))
        return draw_abreast(scene, area, posters);
    return draw_stacked(scene, area, posters);
}

void posters_write(struct flow *flow, struct posters posters)
{
    for (int i = 0; i < posters.count; i++) {
        flow_blank_line(flow);
        poster_write(flow, &posters.at[i]);
    }
}
