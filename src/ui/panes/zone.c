#include "ui/panes/chips.h"
#include "ui/panes/panes.h"

enum { SHORTEST_MARGIN = 5, LONGEST_MARGIN = 9 };

static const char tax_label[] = "TAX";

/* The zone as it is being written. */
struct writer {
    struct flow *flow;
    enum zone_detail detail;
    int margin;
    const char *label; /* of the open paragraph, which more names may join */
    int most_lines;    /* what would go past them is only counted */
    int left_out;
    int favoured; /* so many of the first items get the next detail up */
};

static bool names_commanders(const struct player *player)
{
    VEC_EACH (const struct commander, commander, &player->commanders)
        if (!player->out && commander->name)
            return true;
    return false;
}

static int margin_width(const struct scene *scene)
{
    const struct state *state = scene->state;
    int owners = 0;
    VEC_EACH (const struct effect_view, effect, &scene->view->effects)
        owners |= effect->kind == EFFECT_LASTING ? PLAYER_BIT(effect->owner) : 0;
    int widest = SHORTEST_MARGIN;
    for (int id = 1; id <= state->players.count; id++)
        if ((owners & PLAYER_BIT(id)) || names_commanders(state_player(state, id)))
            widest = max_int(widest, canvas_measure(scene->canvas, state_name(state, id)));
    return min_int(widest, LONGEST_MARGIN) + 1;
}

static int lines_each(enum zone_detail detail)
{
    return detail == DETAIL_LINES ? 1 : detail == DETAIL_GIST ? 2 : FLOW_UNLIMITED;
}

/* Starts an item so wide. False if it is past the last line, and so left out. */
static bool begin_item(struct writer *writer, enum role role, const char *label, int width,
                       int most_lines)
{
    struct flow *flow = writer->flow;
    bool joins = (writer->detail < DETAIL_LINES || label == tax_label) && label == writer->label;
    bool is_on_this_line = joins && flow->x + 3 + width <= flow->width;
    int line = is_on_this_line ? flow->line : flow_height(flow);
    if (writer->left_out || line >= writer->most_lines) {
        writer->left_out++;
        return false;
    }
    if (joins) {
        flow_separate(flow, DOT, width);
        return true;
    }
    flow_paragraph(flow, writer->margin, min_int(most_lines, writer->most_lines - line));
    flow_add_label(flow, role, label);
    writer->label = label;
    return true;
}

static bool begin_effect(struct writer *writer, const struct effect_view *effect, const char *name,
                         int most_lines)
{
    const struct scene *scene = writer->flow->scene;
    int width = canvas_measure(scene->canvas, name);
    if (effect->kind == EFFECT_WORLD)
        return begin_item(writer, ROLE_WORLD, "WORLD", width, most_lines);
    if (effect->kind == EFFECT_CARD)
        return begin_item(writer, ROLE_ENCHANTMENT, "CHASE", width, most_lines);
    const char *owner = effect->owner ? state_name(scene->state, effect->owner) : "TABLE";
    return begin_item(writer, player_role(scene->state, effect->owner), owner, width, most_lines);
}

/* Where names share a line, brackets tell what belongs to which. */
static void add_asides(struct flow *flow, const struct effect_view *effect, bool in_brackets)
{
    const char *asides[] = {effect->counters, effect->notes, effect->ending};
    static const enum role roles[] = {ROLE_WARNING, ROLE_TEXT, ROLE_DIM};
    for (int i = 0; i < COUNT_OF(asides); i++) {
        if (!*asides[i])
            continue;
        flow_add(flow, ROLE_DIM, in_brackets ? " " : DOT);
        flow_add_names(flow, roles[i],
                       in_brackets ? arena_format(&flow->scene->arena, "(%s)", asides[i])
                                   : asides[i]);
    }
}

static void write_effect(struct writer *writer, const struct effect_view *effect)
{
    struct flow *flow = writer->flow;
    enum zone_detail detail = writer->detail;
    if (detail >= DETAIL_DUES && writer->favoured-- > 0)
        detail++;
    if (!begin_effect(writer, effect, effect->name, lines_each(detail)))
        return;
    flow_add(flow, ROLE_STRONG, effect->name);
    add_asides(flow, effect, detail < DETAIL_LINES);
    if (detail < DETAIL_LINES)
        return;
    writer->label = NULL;
    bool has_help =
        detail >= (effect->kind == EFFECT_LASTING ? DETAIL_ALL : DETAIL_HELP) && *effect->help;
    /* A world's text is only the gist of its help, which is the row itself. */
    bool help_says_all = has_help && effect->kind == EFFECT_WORLD;
    if (*effect->text || help_says_all) {
        flow_add(flow, ROLE_TEXT, "  ");
        flow_add(flow, ROLE_TEXT, help_says_all ? effect->help : effect->text);
    }
    if (has_help && !help_says_all) {
        flow_add(flow, ROLE_TEXT, " ");
        flow_add(flow, ROLE_DIM, effect->help);
    }
}

static bool are_grouped(const struct effect_view *a, const struct effect_view *b)
{
    return *a->group && a->kind == b->kind && a->owner == b->owner &&
           string_equal(a->group, b->group);
}

static void write_group(struct writer *writer, const struct effect_view *first)
{
    struct flow *flow = writer->flow;
    const struct view *view = flow->scene->view;
    for (const struct effect_view *earlier = view->effects.at; earlier < first; earlier++)
        if (are_grouped(earlier, first))
            return;
    writer->label = NULL;
    if (!begin_effect(writer, first, first->group, FLOW_UNLIMITED))
        return;
    flow_add(flow, ROLE_DIM, arena_format(&flow->scene->arena, "%s: ", first->group));
    VEC_EACH (const struct effect_view, effect, &view->effects) {
        if (!are_grouped(effect, first))
            continue;
        if (effect != first)
            flow_separate(flow, ", ", canvas_measure(flow->scene->canvas, effect->name));
        flow_add(flow, ROLE_STRONG, effect->name);
        add_asides(flow, effect, true);
        if (writer->detail == DETAIL_ALL && *effect->text)
            flow_add(flow, ROLE_DIM, arena_format(&flow->scene->arena, " (%s)", effect->text));
    }
    writer->label = NULL;
}

static void write_effects(struct writer *writer, enum effect_kind kind, int owner)
{
    VEC_EACH (const struct effect_view, effect, &writer->flow->scene->view->effects) {
        if (effect->kind != kind || (kind == EFFECT_LASTING && effect->owner != owner))
            continue;
        if (*effect->group)
            write_group(writer, effect);
        else
            write_effect(writer, effect);
    }
}

static void write_commanders(struct writer *writer, int id)
{
    struct scene *scene = writer->flow->scene;
    const struct player *player = state_player(scene->state, id);
    for (int i = 0; player && names_commanders(player) && i < player->commanders.count; i++) {
        const struct commander *commander = &player->commanders.at[i];
        const char *name = commander->name ? commander->name : i ? "Partner" : "Commander";
        const char *tax =
            arena_format(&scene->arena, " tax {%lld}", (long long)commander->casts * TAX_PER_CAST);
        int width = canvas_measure(scene->canvas, name) + canvas_measure(scene->canvas, tax);
        if (begin_item(writer, player_role(scene->state, id), player->name, width,
                       FLOW_UNLIMITED)) {
            flow_add(writer->flow, ROLE_TEXT, name);
            flow_add(writer->flow, ROLE_DIM, tax);
        }
    }
}

/* Commanders with no names need no more than a line between them. */
static void write_taxes(struct writer *writer, int id)
{
    struct scene *scene = writer->flow->scene;
    const struct player *player = state_player(scene->state, id);
    const char *taxes =
        player && !player->out && !names_commanders(player) ? chips_taxes(scene, player) : NULL;
    if (!taxes)
        return;
    const char *item = arena_format(&scene->arena, "%s %s", player->name, taxes);
    if (begin_item(writer, ROLE_DIM, tax_label, canvas_measure(scene->canvas, item),
                   FLOW_UNLIMITED))
        flow_add_names(writer->flow, ROLE_TEXT, item);
}

static void write_in_force(struct writer *writer)
{
    const struct state *state = writer->flow->scene->state;
    write_effects(writer, EFFECT_WORLD, 0);
    write_effects(writer, EFFECT_CARD, 0);
    write_effects(writer, EFFECT_LASTING, 0);
    for (int seat = 1; seat <= state->players.count; seat++) {
        int id = state_seated(state, seat);
        if (id) {
            write_effects(writer, EFFECT_LASTING, id);
            write_commanders(writer, id);
        }
    }
    for (int seat = 1; seat <= state->players.count; seat++)
        write_taxes(writer, state_seated(state, seat));
}

static struct writer writer_for(struct flow *flow, enum zone_detail detail)
{
    return (struct writer){flow, detail, margin_width(flow->scene), .most_lines = FLOW_UNLIMITED};
}

static void write_zone(struct flow *flow, enum zone_detail detail, int favoured, bool is_airy)
{
    struct writer writer = writer_for(flow, detail);
    writer.favoured = favoured;
    write_in_force(&writer);
    if (!flow_height(flow)) {
        flow_paragraph(flow, 0, 1);
        flow_add(flow, ROLE_DIM, "Nothing is in force.");
    }
    if (is_airy && flow->scene->view->dues.count)
        flow_blank_line(flow);
    dues_write(flow, writer.margin, detail == DETAIL_NAMES ? favoured : FLOW_UNLIMITED,
               FLOW_UNLIMITED);
}

static int height_favouring(struct scene *scene, int width, enum zone_detail detail, int favoured)
{
    struct flow flow = flow_measuring(scene, width);
    write_zone(&flow, detail, favoured, false);
    return flow_height(&flow);
}

bool zone_is_shown(const struct state *state, const struct view *view)
{
    VEC_EACH (const struct player, player, &state->players)
        if (names_commanders(player))
            return true;
    VEC_EACH (const struct effect_view, effect, &view->effects)
        if (effect->kind != EFFECT_PLANE)
            return true;
    return view->dues.count || view->has_planar_die || view->has_chaos_phase;
}

struct frame_labels zone_labels(struct scene *scene)
{
    struct frame_labels labels = {"Command zone"};
    if (scene->view->decks.count &&
        scene->view->decks.at[scene->view->decks.count - 1].deck->heading)
        labels.corner = arena_format(&scene->arena, "deck %d",
                                     scene->view->decks.at[scene->view->decks.count - 1].left);
    return labels;
}

int zone_height(struct scene *scene, int width, enum zone_detail detail)
{
    return height_favouring(scene, width, detail, 0);
}

static int dues_height(struct scene *scene, int width)
{
    struct flow flow = flow_measuring(scene, width);
    dues_write(&flow, margin_width(scene), 0, FLOW_UNLIMITED);
    return flow_height(&flow);
}

int zone_least_height(struct scene *scene, int width)
{
    return min_int(dues_height(scene, width) + 2, zone_height(scene, width, DETAIL_NAMES));
}

/* What is due comes first for room, and what else does not fit is counted. */
static void draw_crowded(struct scene *scene, struct rect area)
{
    int dues = min_int(dues_height(scene, area.width), max_int(area.height - 1, 1));
    struct flow flow = flow_in(scene, rect_take_bottom(&area, dues));
    struct writer writer = writer_for(&flow, DETAIL_NAMES);
    dues_write(&flow, writer.margin, 0, dues);
    flow = flow_in(scene, area);
    writer.most_lines = area.height - 1;
    write_in_force(&writer);
    if (writer.left_out) {
        flow_paragraph(&flow, writer.margin, 1);
        flow_add_label(&flow, ROLE_DIM, "");
        flow_add(&flow, ROLE_WARNING, arena_format(&scene->arena, "+%d more", writer.left_out));
    }
}

/* Rows that would be left blank go to the first items. */
static int count_favoured(struct scene *scene, struct rect area, enum zone_detail detail)
{
    int fitting = 0;
    int too_many = detail == DETAIL_NAMES ? scene->view->dues.count : scene->view->effects.count;
    while (detail < DETAIL_HELP && fitting + 1 < too_many) {
        int middle = (fitting + too_many) / 2;
        *(height_favouring(scene, area.width, detail, middle) <= area.height ? &fitting
                                                                             : &too_many) = middle;
    }
    return fitting;
}

bool zone_draw(struct scene *scene, struct rect area)
{
    enum zone_detail detail = scene->dashboard->zoomed ? DETAIL_ALL : DETAIL_HELP;
    for (; zone_height(scene, area.width, detail) > area.height; detail--) {
        if (detail == DETAIL_NAMES) {
            draw_crowded(scene, area);
            return false;
        }
    }
    int favoured = count_favoured(scene, area, detail);
    struct flow flow = flow_in(scene, area);
    write_zone(&flow, detail, favoured,
               height_favouring(scene, area.width, detail, favoured) < area.height);
    return detail == DETAIL_ALL;
}

void zone_write(struct flow *flow)
{
    write_zone(flow, DETAIL_ALL, 0, true);
}
