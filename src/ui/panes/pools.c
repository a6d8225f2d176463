#include "ui/panes/pools.h"

enum { NARROWEST_ENTRY = 18, NARROWEST_TILE = 14, NARROWEST_TEXT_TILE = 30, ROOMY_TILE = 20 };

/* Those who have planes, in seat order. */
struct owners {
    int ids[MOST_PLAYERS];
    int count;
};

static struct owners find_owners(const struct scene *scene)
{
    const struct state *state = scene->state;
    struct owners owners = {0};
    bool has_pools = state_has_variant(state, VARIANT_IGNITION);
    for (int seat = 1; has_pools && seat <= state->players.count; seat++)
        if (state_is_living(state, state_seated(state, seat)))
            owners.ids[owners.count++] = state_seated(state, seat);
    return owners;
}

static const struct card_view *destination_of(const struct view *view, int id)
{
    VEC_EACH (const struct card_view, card, &view->cards)
        if (card->owner == id && card->zone == ZONE_DESTINATION)
            return card;
    return NULL;
}

static void write_abilities(struct flow *flow, const struct card_view *card)
{
    flow_add(flow, ROLE_TEXT, card->text);
    if (*card->chaos) {
        flow_add(flow, ROLE_PLANE, *card->text ? " Chaos: " : "Chaos: ");
        flow_add(flow, ROLE_TEXT, card->chaos);
    }
}

static void write_destination(struct flow *flow, const struct card_view *destination)
{
    flow_add(flow, destination ? ROLE_STRONG : ROLE_DIM,
             destination ? destination->name : "none yet");
}

static void write_tile(struct flow *flow, int id, enum board_detail detail)
{
    const struct view *view = flow->scene->view;
    const struct card_view *destination = destination_of(view, id);
    flow_paragraph(flow, 0, FLOW_UNLIMITED);
    write_destination(flow, destination);
    if (destination && detail >= BOARD_TEXTS) {
        flow_paragraph(flow, 0, FLOW_UNLIMITED);
        write_abilities(flow, destination);
    }
    VEC_EACH (const struct card_view, card, &view->cards) {
        if (card->owner != id || card->zone != ZONE_POOL || detail < BOARD_POOLS)
            continue;
        flow_paragraph(flow, 0, 1);
        flow_add(flow, card->cooling ? ROLE_WARNING : ROLE_DIM, card->cooling ? "× " : "· ");
        flow_add(flow, ROLE_DIM, card->name);
    }
}

static int columns_for(int count, int width, enum board_detail detail)
{
    int narrowest = detail < BOARD_TILES   ? NARROWEST_ENTRY
                    : detail < BOARD_TEXTS ? NARROWEST_TILE
                                           : NARROWEST_TEXT_TILE;
    return divide_up(count, divide_up(count, max_int(width / narrowest, 1)));
}

static struct rect tile_inside(struct rect tile)
{
    return rect_inset(tile, tile.width >= ROOMY_TILE ? 2 : 1, 1);
}

/* The height of the row that starts with that owner. */
static int row_height(struct scene *scene, const struct owners *owners, int first, int width,
                      enum board_detail detail)
{
    int columns = columns_for(owners->count, width, detail);
    int height = 1;
    for (int i = first; detail >= BOARD_TILES && i < min_int(first + columns, owners->count); i++) {
        struct rect tile = rect_cell((struct rect){.width = width}, columns, 1, i - first);
        struct flow flow = flow_measuring(scene, tile_inside(tile).width);
        write_tile(&flow, owners->ids[i], detail);
        height = max_int(height, flow_height(&flow) + 2);
    }
    return height;
}

int pools_height(struct scene *scene, int width, enum board_detail detail)
{
    struct owners owners = find_owners(scene);
    int height = owners.count && detail >= BOARD_TILES;
    for (int i = 0; i < owners.count; i += columns_for(owners.count, width, detail))
        height += row_height(scene, &owners, i, width, detail);
    return height;
}

static void draw_entry(struct scene *scene, struct rect area, int id)
{
    area.width--;
    struct flow flow = flow_in(scene, area);
    flow_paragraph(&flow, 0, 1);
    flow_add(&flow, role_bold(player_role(scene->state, id)),
             arena_format(&scene->arena, "%d ", state_player(scene->state, id)->seat));
    const struct card_view *destination = destination_of(scene->view, id);
    flow_add(&flow, destination ? ROLE_TEXT : ROLE_DIM,
             destination ? destination->name : "none yet");
}

static void draw_tile(struct scene *scene, struct rect area, int id, enum board_detail detail)
{
    const struct player *player = state_player(scene->state, id);
    const char *title = arena_format(&scene->arena, "%d %s", player->seat, player->name);
    canvas_box(scene->canvas, area, BORDER_PLAIN, ROLE_BORDER, NULL);
    struct rect top = area;
    top.width = min_int(top.width, canvas_measure(scene->canvas, title) + 4);
    put_label_right(scene->canvas, top, player_role(scene->state, id), title);
    struct flow flow = flow_in(scene, tile_inside(area));
    write_tile(&flow, id, detail);
}

void pools_draw(struct scene *scene, struct rect area, enum board_detail detail)
{
    struct owners owners = find_owners(scene);
    if (!owners.count)
        return;
    int columns = columns_for(owners.count, area.width, detail);
    if (detail >= BOARD_TILES)
        canvas_wrap(scene->canvas, rect_take_top(&area, 1), ROLE_DIM,
                    detail >= BOARD_POOLS ? "Destinations, and the pools under them"
                                          : "Destinations");
    struct rect row = {0};
    for (int i = 0; i < owners.count; i++) {
        if (i % columns == 0)
            row = rect_take_top(&area, row_height(scene, &owners, i, area.width, detail));
        struct rect cell = rect_cell(row, columns, 1, i % columns);
        if (detail >= BOARD_TILES)
            draw_tile(scene, cell, owners.ids[i], detail);
        else
            draw_entry(scene, cell, owners.ids[i]);
    }
}

static void write_card(struct flow *flow, const struct card_view *card)
{
    bool is_destination = card->zone == ZONE_DESTINATION;
    flow_paragraph(flow, 2, FLOW_UNLIMITED);
    flow_add_label(flow, is_destination ? ROLE_PLANE : ROLE_DIM, is_destination ? "▶" : "·");
    flow_add(flow, ROLE_STRONG, card->name);
    flow_add(flow, ROLE_PLANE, is_destination ? " (destination)" : "");
    flow_add(flow, ROLE_WARNING, card->cooling ? " (cooling)" : "");
    flow_add(flow, ROLE_TEXT, "  ");
    write_abilities(flow, card);
}

void pools_write(struct flow *flow)
{
    const struct scene *scene = flow->scene;
    struct owners owners = find_owners(scene);
    for (int i = 0; i < owners.count; i++) {
        int id = owners.ids[i];
        const struct card_view *destination = destination_of(scene->view, id);
        flow_blank_line(flow);
        flow_paragraph(flow, 0, FLOW_UNLIMITED);
        flow_add(flow, role_bold(player_role(scene->state, id)), state_name(scene->state, id));
        if (destination)
            write_card(flow, destination);
        else
            flow_add(flow, ROLE_DIM, DOT "no destination yet");
        VEC_EACH (const struct card_view, card, &scene->view->cards)
            if (card->owner == id && card->zone == ZONE_POOL)
                write_card(flow, card);
    }
}
