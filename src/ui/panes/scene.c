#include "ui/panes/scene.h"

#include <ctype.h>
#include <string.h>

static void notice(struct scene *scene, const struct log_line *line)
{
    if (line->kind == LOG_WALK)
        scene->fresh_walk = line;
    if (line->kind == LOG_DEATH && line->player && !state_is_living(scene->state, line->player))
        scene->fresh_death = line;
}

/* However long a turn or a chain of rolls has been, only its end matters to the stage. */
static struct recent gather_recent(struct scene *scene)
{
    enum { MOST_LINES = 200 };
    const struct log_line **lines =
        (const struct log_line **)arena_alloc(&scene->arena, MOST_LINES * sizeof(void *));
    int first = MOST_LINES;
    int of_action = 0;
    bool has_turn = false;
    for (int i = history_line_count(scene->history) - 1; i >= 0 && first; i--) {
        const struct log_line *line = history_line(scene->history, i);
        if (!line->text || history_is_struck(scene->history, line))
            continue;
        bool is_latest = first == MOST_LINES || line->record == lines[MOST_LINES - 1]->record;
        if (has_turn && !is_latest)
            break;
        lines[--first] = line;
        of_action += is_latest;
        has_turn |= line->kind == LOG_TURN;
    }
    return (struct recent){lines + first, MOST_LINES - first, MOST_LINES - first - of_action};
}

void scene_open(struct scene *scene, struct canvas *canvas, const struct session *session,
                const struct dashboard *dashboard)
{
    *scene = (struct scene){
        .canvas = canvas,
        .state = session_state(session),
        .view = session_view(session),
        .prompt = session_prompt(session),
        .history = session_history(session),
        .content = session_content(session),
        .dashboard = dashboard,
        .seconds = session_seconds(session),
        .turn_seconds = session_turn_seconds(session),
        .covered_from = canvas_area(canvas).height,
    };
    struct situation situation = {scene->content, scene->state, scene->view, scene->prompt};
    scene->moment = moment_of(&situation, gather_recent(scene), &scene->arena);
    scene->cues = cues_of(session, dashboard->keymap, &scene->arena);
    for (int id = 1; id <= scene->state->players.count; id++)
        scene->vitals[id] = vitals_of(&situation, id, &scene->arena);
    int count = history_line_count(scene->history);
    scene->fresh_from = dashboard->fresh_from > 0 ? dashboard->fresh_from : count;
    for (int i = scene->fresh_from; i < count; i++) {
        const struct log_line *line = history_line(scene->history, i);
        if (line->text && !history_is_struck(scene->history, line))
            notice(scene, line);
    }
}

void scene_close(struct scene *scene)
{
    arena_free(&scene->arena);
}

const char *scene_join(struct scene *scene, const char *first, const char *second)
{
    if (!*first || !*second)
        return *first ? first : second;
    return arena_format(&scene->arena, "%s" DOT "%s", first, second);
}

const char *scene_shorten(struct scene *scene, const char *name, int width)
{
    if (canvas_measure(scene->canvas, name) <= width)
        return name;
    int room = width - canvas_measure(scene->canvas, "…");
    int length = (int)canvas_break(scene->canvas, room, name).length;
    return arena_format(&scene->arena, "%.*s…", length, name);
}

enum role player_role(const struct state *state, int id)
{
    const struct player *player = state_player(state, id);
    return player ? ROLE_PLAYER + (unsigned)player->colour % PLAYER_ROLES : ROLE_STRONG;
}

enum role chart_role(const struct content *content, const char *name)
{
    for (int i = 0; i < content->charts.count; i++)
        if (string_equal(content->charts.at[i]->name, name))
            return ROLE_CHART + (unsigned)i % CHART_ROLES;
    return ROLE_STRONG;
}

static bool is_letter(char byte)
{
    return (unsigned char)byte < 0x80 && isalnum((unsigned char)byte);
}

/* The player with the longest name that is a whole word at the start of the characters, or 0. */
static int named_at(const struct state *state, const char *chars, size_t length)
{
    int found = 0;
    size_t longest = 0;
    for (int i = 0; i < state->players.count; i++) {
        const char *name = state->players.at[i].name;
        size_t size = name && *name == *chars ? strlen(name) : 0;
        if (size > longest && size <= length && memcmp(name, chars, size) == 0 &&
            (size == length || !is_letter(chars[size]))) {
            found = i + 1;
            longest = size;
        }
    }
    return found;
}

void paint_names(struct canvas *canvas, struct rect line, const struct state *state,
                 const char *chars, size_t length)
{
    for (size_t at = 0; at < length; at++) {
        int id = at && is_letter(chars[at - 1]) ? 0 : named_at(state, chars + at, length - at);
        if (!id)
            continue;
        const char *name = state_name(state, id);
        int x = canvas_measure_chars(canvas, chars, at);
        int width = min_int(canvas_measure(canvas, name), line.width - x);
        canvas_paint(canvas, (struct rect){line.x + x, line.y, width, 1}, player_role(state, id));
        at += strlen(name) - 1;
    }
}

int put_names(struct canvas *canvas, int x, int y, int width, enum role role,
              const struct state *state, const char *string)
{
    int used = canvas_put(canvas, x, y, width, role, string);
    if (state)
        paint_names(canvas, (struct rect){x, y, used, 1}, state, string, strlen(string));
    return used;
}

struct rect rect_take_top(struct rect *area, int height)
{
    struct rect strip = *area;
    strip.height = max_int(min_int(height, area->height), 0);
    area->y += strip.height;
    area->height -= strip.height;
    return strip;
}

struct rect rect_take_bottom(struct rect *area, int height)
{
    struct rect strip = *area;
    *area = rect_take_top(&strip, area->height - height);
    return strip;
}

struct rect rect_take_left(struct rect *area, int width)
{
    struct rect strip = *area;
    strip.width = max_int(min_int(width, area->width), 0);
    area->x += strip.width;
    area->width -= strip.width;
    return strip;
}

struct rect rect_cell(struct rect area, int columns, int rows, int place)
{
    int column = place % columns;
    int row = place / columns;
    int x = area.width * column / columns;
    int y = area.height * row / rows;
    return (struct rect){area.x + x, area.y + y, area.width * (column + 1) / columns - x,
                         area.height * (row + 1) / rows - y};
}

void put_centred(struct canvas *canvas, struct rect area, enum role role, const char *string)
{
    int margin = max_int(area.width - canvas_measure(canvas, string), 0) / 2;
    if (area.height > 0)
        canvas_put(canvas, area.x + margin, area.y, area.width - margin, role, string);
}

int put_label_right(struct canvas *canvas, struct rect line, enum role role, const char *string)
{
    int width = min_int(canvas_measure(canvas, string), line.width - 4);
    if (width <= 0)
        return 0;
    int x = line.x + line.width - width - 3;
    canvas_fill(canvas, (struct rect){x, line.y, width + 2, 1},
                role & ROLE_INVERSE ? role : ROLE_TEXT);
    canvas_put(canvas, x + 1, line.y, width, role, string);
    return width + 2;
}
