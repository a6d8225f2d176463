#include "ui/panes/panes.h"

enum { SHORTEST_MARGIN = 5, LONGEST_MARGIN = 9 };

/* The zone as it is being written. */
struct writer {
    struct flow *flow;
    enum zone_detail detail;
    int margin;
    const char *label; /* of the open paragraph, which more names may join */
    int most_lines;    /* what would go past them is only counted */
    int left_out;
};

static bool has_commanders(const struct player *player)
{
    VEC_EACH (const struct commander, commander, &player->commanders)
        if (!player->out && (commander->name || commander->casts))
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
        if ((owners & PLAYER_BIT(id)) || has_commanders(state_player(state, id)))
            widest = max_int(widest, canvas_measure(scene->canvas, state_name(state, id)));
    return min_int(widest, LONGEST_MARGIN) + 1;
}

static int lines_each(enum zone_detail detail)
{
    return detail == ZONE_LINES ? 1 : detail == ZONE_GIST ? 2 : FLOW_UNLIMITED;
}

/* Starts an item so wide. False if it is past the last line, and so left out. */
static bool begin_item(struct writer *writer, enum role role, const char *label, int width,
                       int most_lines)
{
    struct flow *flow = writer->flow;
    bool joins = writer->detail == ZONE_NAMES && label == writer->label;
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
    if (effect->kind == EFFECT_ENCHANTMENT)
        return begin_item(writer, ROLE_ENCHANTMENT, "CHASE", width, most_lines);
    const char *owner = effect->owner ? state_name(scene->state, effect->owner) : "TABLE";
    return begin_item(writer, player_role(scene->state, effect->owner), owner, width, most_lines);
}

static void add_aside(struct flow *flow, enum role role, const char *aside)
{
    if (*aside) {
        flow_add(flow, ROLE_DIM, DOT);
        flow_add_names(flow, role, aside);
    }
}

static void write_effect(struct writer *writer, const struct effect_view *effect)
{
    struct flow *flow = writer->flow;
    if (!begin_effect(writer, effect, effect->name, lines_each(writer->detail)))
        return;
    flow_add(flow, ROLE_STRONG, effect->name);
    add_aside(flow, ROLE_WARNING, effect->counters);
    add_aside(flow, ROLE_TEXT, effect->notes);
    add_aside(flow, ROLE_DIM, effect->ending);
    if (writer->detail > ZONE_NAMES && *effect->text) {
        flow_add(flow, ROLE_TEXT, "  ");
        flow_add(flow, ROLE_TEXT, effect->text);
    }
    if (writer->detail == ZONE_HELP && *effect->help) {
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
        flow_add(flow, ROLE_DIM, effect == first ? "" : ", ");
        flow_add(flow, ROLE_STRONG, effect->name);
        add_aside(flow, ROLE_WARNING, effect->counters);
        add_aside(flow, ROLE_TEXT, effect->notes);
        add_aside(flow, ROLE_DIM, effect->ending);
        add_aside(flow, ROLE_DIM, writer->detail == ZONE_HELP ? effect->text : "");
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
    for (int i = 0; player && has_commanders(player) && i < player->commanders.count; i++) {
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

static void write_in_force(struct writer *writer)
{
    const struct state *state = writer->flow->scene->state;
    write_effects(writer, EFFECT_WORLD, 0);
    write_effects(writer, EFFECT_ENCHANTMENT, 0);
    write_effects(writer, EFFECT_LASTING, 0);
    for (int seat = 1; seat <= state->players.count; seat++) {
        int id = state_seated(state, seat);
        if (id) {
            write_effects(writer, EFFECT_LASTING, id);
            write_commanders(writer, id);
        }
    }
}

/* What the program sees to by itself shares a line; what the players must do gets its own. */
static void write_dues(struct writer *writer, int most_lines)
{
    struct flow *flow = writer->flow;
    const struct due_view *previous = NULL;
    VEC_EACH (const struct due_view, due, &flow->scene->view->dues) {
        bool has_text = *due->text && writer->detail > ZONE_NAMES;
        bool is_same_moment = previous && string_equal(previous->moment, due->moment);
        bool joins = previous && (writer->detail == ZONE_NAMES ||
                                  (is_same_moment && !has_text && !*previous->text));
        if (joins) {
            flow_add(flow, ROLE_DIM, is_same_moment ? ", " : DOT);
        } else {
            flow_paragraph(flow, writer->margin, most_lines);
            flow_add_label(flow, ROLE_WARNING, previous ? "" : "Due");
        }
        if (*due->moment && !(joins && is_same_moment)) {
            flow_add(flow, ROLE_WARNING, due->moment);
            flow_add(flow, ROLE_WARNING, ": ");
        }
        flow_add(flow, ROLE_STRONG, due->name);
        if (has_text) {
            flow_add(flow, ROLE_TEXT, "  ");
            flow_add_names(flow, ROLE_TEXT, due->text);
        }
        previous = due;
    }
}

static struct writer writer_for(struct flow *flow, enum zone_detail detail)
{
    return (struct writer){flow, detail, margin_width(flow->scene), .most_lines = FLOW_UNLIMITED};
}

static void write_zone(struct flow *flow, enum zone_detail detail, bool is_airy)
{
    struct writer writer = writer_for(flow, detail);
    write_in_force(&writer);
    if (!flow_height(flow)) {
        flow_paragraph(flow, 0, 1);
        flow_add(flow, ROLE_DIM, "Nothing is in force.");
    }
    if (is_airy && flow->scene->view->dues.count)
        flow_blank_line(flow);
    write_dues(&writer, FLOW_UNLIMITED);
}

bool zone_is_shown(const struct state *state, const struct view *view)
{
    VEC_EACH (const struct player, player, &state->players)
        if (has_commanders(player))
            return true;
    VEC_EACH (const struct effect_view, effect, &view->effects)
        if (effect->kind != EFFECT_PLANE)
            return true;
    return view->dues.count || state_has_variant(state, VARIANT_CHAOS);
}

struct frame_labels zone_labels(struct scene *scene)
{
    struct frame_labels labels = {"Command zone"};
    if (state_has_variant(scene->state, VARIANT_ENCHANTMENTCHASE) && scene->view->enchantments_left)
        labels.corner = arena_format(&scene->arena, "deck %d", scene->view->enchantments_left);
    return labels;
}

int zone_height(struct scene *scene, int width, enum zone_detail detail)
{
    struct flow flow = flow_measuring(scene, width);
    write_zone(&flow, detail, false);
    return flow_height(&flow);
}

static int dues_height(struct scene *scene, int width)
{
    struct flow flow = flow_measuring(scene, width);
    struct writer writer = writer_for(&flow, ZONE_NAMES);
    write_dues(&writer, FLOW_UNLIMITED);
    return flow_height(&flow);
}

int zone_least_height(struct scene *scene, int width)
{
    return min_int(dues_height(scene, width) + 2, zone_height(scene, width, ZONE_NAMES));
}

/* What is due comes first for room, and what else does not fit is counted. */
static void draw_crowded(struct scene *scene, struct rect area)
{
    int dues = min_int(dues_height(scene, area.width), max_int(area.height - 1, 1));
    struct flow flow = flow_in(scene, rect_take_bottom(&area, dues));
    struct writer writer = writer_for(&flow, ZONE_NAMES);
    write_dues(&writer, dues);
    flow = flow_in(scene, area);
    writer.most_lines = area.height - 1;
    write_in_force(&writer);
    if (writer.left_out) {
        flow_paragraph(&flow, writer.margin, 1);
        flow_add_label(&flow, ROLE_DIM, "");
        flow_add(&flow, ROLE_WARNING, arena_format(&scene->arena, "+%d more", writer.left_out));
    }
}

bool zone_draw(struct scene *scene, struct rect area)
{
    for (int detail = ZONE_HELP; detail >= ZONE_NAMES; detail--) {
        int spare = area.height - zone_height(scene, area.width, (enum zone_detail)detail);
        if (spare >= 0) {
            struct flow flow = flow_in(scene, area);
            write_zone(&flow, (enum zone_detail)detail, spare > 0);
            return detail == ZONE_HELP;
        }
    }
    draw_crowded(scene, area);
    return false;
}

void zone_write(struct flow *flow)
{
    write_zone(flow, ZONE_HELP, true);
}
