#include "ui/panes/chips.h"

#include "ui/panes/panes.h"

#include <string.h>

enum { NEAR_POISON = LETHAL_POISON - 3, NEAR_WOUND = LETHAL_COMMANDER_DAMAGE - 5, OTHER_CHIPS = 4 };

static void add(struct chips *chips, bool is_urgent, enum role role, const char *full,
                const char *brief)
{
    int place = chips->count++;
    for (; is_urgent && place && chips->at[place - 1].role != ROLE_DANGER; place--)
        chips->at[place] = chips->at[place - 1];
    chips->at[place] = (struct chip){is_urgent ? ROLE_DANGER : role, full, brief};
}

static const char *brief_label(struct scene *scene, const char *name)
{
    enum { LONGEST = 5 };
    for (const struct counter_kind *kind = counter_kinds; kind->name; kind++)
        if (string_equal(kind->name, name))
            return kind->brief;
    return scene_shorten(scene, name, LONGEST);
}

static void add_counter(struct scene *scene, struct chips *chips, const struct counter *counter)
{
    bool is_near = string_equal(counter->name, COUNTER_POISON) && counter->count >= NEAR_POISON;
    const char *mark = is_near ? "!" : "";
    add(chips, is_near, ROLE_TEXT,
        arena_format(&scene->arena, "%s %d%s", counter_label(counter->name), counter->count, mark),
        arena_format(&scene->arena, "%s%d%s", brief_label(scene, counter->name), counter->count,
                     mark));
}

static int by_amount(const void *a, const void *b)
{
    const struct commander_damage *first = a;
    const struct commander_damage *second = b;
    if (first->amount != second->amount)
        return first->amount > second->amount ? -1 : 1;
    return first->from != second->from ? first->from - second->from : first->which - second->which;
}

/* The worst first. Briefly, they are one chip of numbers. */
static void add_commander_damage(struct scene *scene, struct chips *chips,
                                 const struct player *player)
{
    if (!player->commander_damage.count)
        return;
    size_t count = (size_t)player->commander_damage.count;
    struct commander_damage *commander_damage =
        arena_alloc(&scene->arena, count * sizeof *commander_damage);
    qsort(memcpy(commander_damage, player->commander_damage.at, count * sizeof *commander_damage),
          count, sizeof *commander_damage, by_amount);
    const char *brief = "Cmd";
    for (size_t i = 0; i < count && commander_damage[i].amount; i++)
        brief =
            arena_format(&scene->arena, "%s%s%d%s", brief, i ? "/" : "", commander_damage[i].amount,
                         commander_damage[i].amount >= NEAR_WOUND ? "!" : "");
    for (size_t i = 0; i < count && commander_damage[i].amount; i++) {
        bool is_near = commander_damage[i].amount >= NEAR_WOUND;
        bool follows_another = i && (commander_damage[i - 1].amount >= NEAR_WOUND) == is_near;
        add(chips, is_near, ROLE_TEXT,
            arena_format(&scene->arena, "%s%s%s %d%s", follows_another ? "" : "Cmdr ",
                         state_name(scene->state, commander_damage[i].from),
                         commander_damage[i].which ? " #2" : "", commander_damage[i].amount,
                         is_near ? "!" : ""),
            i ? "" : brief);
    }
}

const char *chips_taxes(struct scene *scene, const struct player *player)
{
    const char *taxes = "";
    bool is_taxed = false;
    VEC_EACH (const struct commander, commander, &player->commanders) {
        taxes = arena_format(&scene->arena, "%s{%lld}", taxes,
                             (long long)commander->casts * TAX_PER_CAST);
        is_taxed |= commander->casts > 0;
    }
    return is_taxed ? taxes : NULL;
}

static void add_tax(struct scene *scene, struct chips *chips, const struct player *player)
{
    const char *taxes = chips_taxes(scene, player);
    if (!taxes)
        return;
    add(chips, false, ROLE_DIM, arena_format(&scene->arena, "Tax %s", taxes),
        arena_format(&scene->arena, "Tax%s", taxes));
    chips->ends_in_echo = !scene->dashboard->zoomed && zone_is_shown(scene->state, scene->view);
}

static void add_turns(struct scene *scene, struct chips *chips, int id)
{
    struct arena *arena = &scene->arena;
    int skips = state_player(scene->state, id)->skips;
    int extra = 0;
    VEC_EACH (const struct extra_turn, turn, &scene->state->extra_turns)
        extra += turn->number == id;
    if (skips)
        add(chips, false, ROLE_WARNING,
            arena_format(arena, "Skips %d turn%s", skips, string_plural(skips)),
            arena_format(arena, "Skip%d", skips));
    if (extra)
        add(chips, false, ROLE_GAIN,
            arena_format(arena, "%d extra turn%s", extra, string_plural(extra)),
            arena_format(arena, "Extra%d", extra));
}

struct chips chips_of(struct scene *scene, int id)
{
    const struct player *player = state_player(scene->state, id);
    size_t most =
        (size_t)player->counters.count + (size_t)player->commander_damage.count + OTHER_CHIPS;
    struct chips chips = {arena_alloc(&scene->arena, most * sizeof *chips.at)};
    if (player->out)
        return chips;
    if (player->cannot_lose)
        add(&chips, false, ROLE_WARNING, "Cannot lose", "Stays");
    VEC_EACH (const struct counter, counter, &player->counters)
        add_counter(scene, &chips, counter);
    add_commander_damage(scene, &chips, player);
    add_turns(scene, &chips, id);
    add_tax(scene, &chips, player);
    return chips;
}

struct chips chips_needed(struct chips chips)
{
    return (struct chips){chips.at, chips.count - chips.ends_in_echo};
}

static const char *wording(const struct chip *chip, bool brief)
{
    return brief ? chip->brief : chip->full;
}

/* The chips of one row, from the first to before the end. */
struct run {
    int first, end;
    int width;
    bool is_cut;
};

static struct run next_run(const struct canvas *canvas, struct chips chips, int first, int width,
                           bool brief)
{
    struct run run = {first, first};
    for (; run.end < chips.count; run.end++) {
        if (!*wording(&chips.at[run.end], brief))
            continue;
        int gap = run.width ? canvas_measure(canvas, brief ? " " : DOT) : 0;
        int wider = run.width + gap + canvas_measure(canvas, wording(&chips.at[run.end], brief));
        if (wider > width && gap)
            break;
        run.is_cut = wider > width;
        run.width = min_int(wider, width);
    }
    return run;
}

int chips_height(const struct scene *scene, struct chips chips, int width, bool brief)
{
    enum { HOPELESS = 1000 };
    int rows = 0;
    for (struct run run = {0}; run.end < chips.count; rows++) {
        run = next_run(scene->canvas, chips, run.end, width, brief);
        rows += run.is_cut && !brief ? HOPELESS : 0;
    }
    return rows;
}

static void draw_run(struct scene *scene, struct rect line, struct chips chips, struct run run,
                     bool brief)
{
    for (int i = run.first; i < run.end; i++) {
        const struct chip *chip = &chips.at[i];
        const char *words = wording(chip, brief);
        if (i > run.first && *words)
            rect_take_left(&line, canvas_put(scene->canvas, line.x, line.y, line.width, ROLE_DIM,
                                             brief ? " " : DOT));
        struct rect place = rect_take_left(
            &line, canvas_put(scene->canvas, line.x, line.y, line.width, chip->role, words));
        if (chip->role == ROLE_TEXT)
            paint_names(scene->canvas, place, scene->state, words, strlen(words));
    }
}

bool chips_draw(struct scene *scene, struct rect area, struct chips chips, bool centred)
{
    const int room_for_count = chips.count > 10 ? 4 : 3;
    bool is_whole = chips_height(scene, chips, area.width, false) <= area.height;
    chips = is_whole ? chips : chips_needed(chips);
    bool brief = !is_whole && chips_height(scene, chips, area.width, false) > area.height;
    for (struct run run = {0}; run.end < chips.count && area.height;) {
        struct rect line = rect_take_top(&area, 1);
        run = next_run(scene->canvas, chips, run.end, line.width, brief);
        if (!area.height && run.end < chips.count) {
            run = next_run(scene->canvas, chips, run.first, line.width - room_for_count, brief);
            canvas_put(scene->canvas, line.x + run.width, line.y, line.width - run.width, ROLE_DIM,
                       arena_format(&scene->arena, " +%d", chips.count - run.end));
        } else if (centred) {
            rect_take_left(&line, (line.width - run.width) / 2);
        }
        draw_run(scene, rect_take_left(&line, run.width), chips, run, brief);
    }
    return is_whole;
}
