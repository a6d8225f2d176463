#include "ui/panes/pools.h"

enum { TIGHTEST_ENTRY = 12, NARROWEST_ENTRY = 18, NAMED_ENTRY = 27, LONGEST_OWNER = 6 };
enum { NARROWEST_TILE = 14, NARROWEST_TEXT_TILE = 30, ROOMY_TILE = 20 };

/* Those who have planes, in seat order. */
struct owners {
    int ids[MOST_PLAYERS];
    int count;
};

static struct owners find_owners(const struct scene *scene)
{
    const struct state *state = scene->state;
    struct owners owners = {0};
    bool has_pools = scene->view->board == BOARD_DESTINATIONS;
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

/* A line for each plane where names would be split, and otherwise a paragraph. */
static void write_pool(struct flow *flow, int id)
{
    bool is_narrow = flow->width < NAMED_ENTRY;
    int listed = 0;
    VEC_EACH (const struct card_view, card, &flow->scene->view->cards) {
        if (card->owner != id || card->zone != ZONE_POOL)
            continue;
        if (is_narrow || !listed)
            flow_paragraph(flow, 0, is_narrow ? 1 : FLOW_UNLIMITED);
        if (!is_narrow)
            flow_add(flow, ROLE_DIM, listed ? DOT : "Pool: ");
        flow_add(flow, card->cooling ? ROLE_WARNING : ROLE_DIM,
                 card->cooling ? "× "
                 : is_narrow   ? "· "
                               : "");
        flow_add(flow, ROLE_DIM, card->name);
        listed++;
    }
}

static void write_tile(struct flow *flow, int id, enum board_detail detail)
{
    const struct card_view *destination = destination_of(flow->scene->view, id);
    flow_paragraph(flow, 0, FLOW_UNLIMITED);
    flow_add(flow, destination ? ROLE_STRONG : ROLE_DIM,
             destination ? destination->name : "none yet");
    if (destination && detail >= BOARD_TEXTS) {
        flow_paragraph(flow, 0, FLOW_UNLIMITED);
        write_abilities(flow, destination);
    }
    if (detail >= BOARD_POOLS)
        write_pool(flow, id);
}

static int columns_for(int count, int width, enum board_detail detail)
{
    enum { USUAL_PLAYERS = 4 };
    int narrowest = detail < BOARD_TEXTS ? NARROWEST_TILE : NARROWEST_TEXT_TILE;
    if (detail < BOARD_TILES)
        narrowest =
            detail == BOARD_NAMES && count > USUAL_PLAYERS ? TIGHTEST_ENTRY : NARROWEST_ENTRY;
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
    int height = 0;
    for (int i = 0; i < owners.count; i += columns_for(owners.count, width, detail))
        height += row_height(scene, &owners, i, width, detail);
    return height;
}

static void draw_entry(struct scene *scene, struct rect area, int id)
{
    area.width--;
    struct flow flow = flow_in(scene, area);
    enum role role = player_role(scene->state, id);
    bool is_named = area.width >= NAMED_ENTRY;
    flow_paragraph(&flow, is_named ? LONGEST_OWNER + 1 : 2, 1);
    flow_add_label(&flow, is_named ? role : role_bold(role),
                   is_named
                       ? state_name(scene->state, id)
                       : arena_format(&scene->arena, "%d", state_player(scene->state, id)->seat));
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

    struct rect row = {0};
    for (int i = 0; i < owners.count; i++) {
        if (i % columns == 0)
            row = rect_take_top(&area, row_height(scene, &owners, i, area.width, detail));
        struct rect cell = rect_cell(row, columns, 1, i % columns);
        if (!area.height && i % columns == columns - 1 && i + 1 < owners.count) {
            canvas_wrap(scene->canvas, cell, ROLE_WARNING,
                        arena_format(&scene->arena, "+%d more", owners.count - i));
            return;
        }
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
