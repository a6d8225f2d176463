#include "ui/setup/table.h"

#include "base/name.h"
#include "base/words.h"
#include "rules/engine/variants.h"
#include "rules/table/start.h"

#include <string.h>

enum { USUAL_COUNT = 4 };

static int place_of(const char *const *names, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (name_equal(names[i], name))
            return i;
    return -1;
}

/* Not numbers, which would stand beside the seat's number, and differ from it after a reseating. */
static const char *unused_name(const struct table *table)
{
    static const char *const names[MOST_PLAYERS] = {"Alpha",   "Beta", "Gamma", "Delta",
                                                    "Epsilon", "Zeta", "Theta", "Omega"};
    int i = 0;
    while (i + 1 < MOST_PLAYERS && place_of(table->names, MOST_PLAYERS, names[i]) >= 0)
        i++;
    return names[i];
}

void table_set_count(struct table *table, int count)
{
    table->count = max_int(min_int(count, MOST_PLAYERS), FEWEST_PLAYERS);
    table->teams = table->choice = NULL;
    for (int i = 0; i < table->count; i++)
        if (!table->names[i])
            table->names[i] = unused_name(table);
    if (table->first >= table->count)
        table->first = 0;
}

void table_swap_seats(struct table *table, int one, int other)
{
    const char *name = table->names[one];
    table->names[one] = table->names[other];
    table->names[other] = name;
    const char *deck = table->decks_played[one];
    table->decks_played[one] = table->decks_played[other];
    table->decks_played[other] = deck;
    if (table->first == one || table->first == other)
        table->first = one + other - table->first;
}

void table_remove_player(struct table *table, int place)
{
    if (table->count == FEWEST_PLAYERS)
        return;
    for (int i = place; i + 1 < table->count; i++)
        table_swap_seats(table, i, i + 1);
    table_set_count(table, table->count - 1);
}

void table_set_first(struct table *table, const char *name)
{
    table->first = name_equal(name, "random")
                       ? FIRST_AT_RANDOM
                       : max_int(place_of(table->names, table->count, name), 0);
}

void table_add_commander(struct table *table, const char *assignment)
{
    size_t length = strcspn(assignment, "=");
    int place =
        place_of(table->names, table->count, arena_chars(&table->arena, assignment, length));
    if (place < 0 || !assignment[length])
        return;
    const char *first = table->decks_played[place];
    bool is_partner =
        first && !strstr(first, PARTNERS_JOINT) && !name_equal(first, assignment + length + 1);
    table->decks_played[place] =
        arena_format(&table->arena, "%s%s%s", is_partner ? first : "",
                     is_partner ? PARTNERS_JOINT : "", assignment + length + 1);
}

bool table_has_variant(const struct table *table, const char *name)
{
    return place_of(table->variants.at, table->variants.count, name) >= 0;
}

bool table_plays(const struct table *table, const struct content *content,
                 const struct variant *variant)
{
    VEC_EACH (const char *, name, &table->variants)
        for (const struct variant *on = variants_named(content, *name); on; on = on->base)
            if (on == variant)
                return true;
    return variant->is_always_on;
}

static void add_variant(struct table *table, const char *name)
{
    if (!name_equal(name, "none") && !table_has_variant(table, name))
        *VEC_ADD(&table->variants) = arena_string(&table->arena, name);
}

void table_set_variants(struct table *table, const string_list *names)
{
    table->variants.count = 0;
    for (int i = 0; i < names->count; i++)
        add_variant(table, names->at[i]);
}

void table_toggle_variant(struct table *table, const struct content *content, const char *name,
                          struct text *reasons)
{
    int place = place_of(table->variants.at, table->variants.count, name);
    if (place >= 0) {
        VEC_REMOVE(&table->variants, place);
        return;
    }
    for (int i = table->variants.count - 1; i >= 0; i--) {
        const struct variant *rival = variants_named(content, table->variants.at[i]);
        const char *reason = rival ? variants_conflict(variants_named(content, name), rival) : NULL;
        if (reason) {
            text_separate(reasons, ". ");
            text_add_format(reasons, "%s is off, since %s", rival->title, reason);
        }
        if (reason || !rival)
            VEC_REMOVE(&table->variants, i);
    }
    add_variant(table, name);
}

const struct variant *table_chosen_format(const struct table *table, const struct content *content)
{
    VEC_EACH (const char *, name, &table->variants) {
        const struct variant *variant = variants_named(content, *name);
        if (variant && variant->is_format)
            return variant;
    }
    return NULL;
}

static int rule_place(const struct table *table, const char *name)
{
    for (int i = 0; i < table->rules.count; i++)
        if (name_starts_with(table->rules.at[i], name) && table->rules.at[i][strlen(name)] == '=')
            return i;
    return -1;
}

const char *table_rule(const struct table *table, const char *name)
{
    int place = rule_place(table, name);
    return place < 0 ? NULL : table->rules.at[place] + strlen(name) + 1;
}

void table_set_rule(struct table *table, const char *name, const char *value)
{
    int place = rule_place(table, name);
    if (place >= 0)
        VEC_REMOVE(&table->rules, place);
    *VEC_ADD(&table->rules) = arena_format(&table->arena, "%s=%s", name, value);
}

const char *table_deck_file(const struct table *table, const char *deck)
{
    VEC_EACH (const struct deck_order, order, &table->decks)
        if (name_equal(order->deck, deck))
            return order->file;
    return "";
}

void table_set_deck_file(struct table *table, const char *deck, const char *file)
{
    for (int i = table->decks.count - 1; i >= 0; i--)
        if (name_equal(table->decks.at[i].deck, deck))
            VEC_REMOVE(&table->decks, i);
    if (*file)
        *VEC_ADD(&table->decks) = (struct deck_order){.deck = deck, .file = file};
}

void table_from_settings(struct table *table, const struct settings *settings)
{
    table_free(table);
    int count = min_int(node_length(settings->players), MOST_PLAYERS);
    for (int i = 0; i < count; i++)
        table->names[i] = arena_string(&table->arena, node_item(settings->players, i)->text);
    table_set_count(table, count ? count : USUAL_COUNT);
    table_set_first(table, settings->first ? settings->first->text : NULL);
    table->life = arena_string(&table->arena, settings->life ? settings->life->text : USUAL_LIFE);
    for (int i = 0; i < node_length(settings->variants); i++)
        add_variant(table, node_item(settings->variants, i)->text);
    for (int i = 0; i < settings->rules.count; i++)
        table_set_rule(table, settings->rules.at[i]->key, settings->rules.at[i]->text);
}

/* The state forgets who began, but the log opens with the dice that chose them, or their turn. */
static const char *who_started(const struct session *game)
{
    const struct history *history = session_history(game);
    for (int i = 0; i < history_line_count(history); i++) {
        const struct log_line *line = history_line(history, i);
        if (line->kind == LOG_DICE && i == 0)
            return "random";
        if (line->kind == LOG_TURN)
            return state_name(session_state(game), line->player);
    }
    return NULL;
}

static const char *deck_played(struct arena *arena, const struct player *player)
{
    const char *deck = NULL;
    VEC_EACH (const struct commander, commander, &player->commanders)
        if (commander->name)
            deck = arena_format(arena, "%s%s%s", deck ? deck : "", deck ? PARTNERS_JOINT : "",
                                commander->name);
    return deck;
}

static const char *teams_of(struct arena *arena, const struct state *state)
{
    struct text teams = {0};
    for (int team = 1; team <= state->players.count; team++) {
        const char *joint = teams.length ? "/" : "";
        VEC_EACH (const struct player, player, &state->players) {
            if (player->team == team) {
                text_add_format(&teams, "%s%d", joint, player->seat);
                joint = ",";
            }
        }
    }
    const char *kept = teams.length ? arena_string(arena, teams.chars) : NULL;
    text_free(&teams);
    return kept;
}

/* A format with an option of its own makes the sides, and gives them different totals. */
static void follow_sides(struct table *table, const struct session *game)
{
    const struct state *state = session_state(game);
    const struct variant *format = table_chosen_format(table, session_content(game));
    if (!format || !format->option.name) {
        table->teams = teams_of(&table->arena, state);
        return;
    }
    const char *last_word = strrchr(format->option.value, '|');
    table->life = "";
    if (state->host)
        table->choice = arena_format(&table->arena, "%d", state_player(state, state->host)->seat);
    else if (last_word)
        table->choice = last_word + 1;
}

void table_from_game(struct table *table, const struct session *game)
{
    const struct state *state = session_state(game);
    memset((void *)table->names, 0, sizeof table->names);
    VEC_EACH (const struct player, player, &state->players) {
        table->names[player->seat - 1] = arena_string(&table->arena, player->name);
        table->decks_played[player->seat - 1] = deck_played(&table->arena, player);
    }
    table_set_count(table, state->players.count);
    table_set_first(table, who_started(game));
    table->life = arena_format(&table->arena, "%d", state_player(state, 1)->starting_life);
    table->variants.count = 0;
    VEC_EACH (const struct name_item, variant, &state->variants)
        add_variant(table, variant->name);
    VEC_EACH (const struct house_rule, rule, &state->rules)
        table_set_rule(table, rule->name, rule->value);
    follow_sides(table, game);
}

static const char *trimmed(struct arena *arena, const char *text)
{
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length && text[length - 1] == ' ')
        length--;
    return arena_chars(arena, text, length);
}

/* No shell has seen it, so a leading ~ is still to be expanded. */
static const char *expand_home(struct arena *arena, const char *typed)
{
    const char *home = getenv("HOME");
    if (home && string_starts_with(typed, "~/"))
        return arena_format(arena, "%s%s", home, typed + 1);
    return typed;
}

static void plan_commanders(struct table *table, struct setup *setup)
{
    table->commanders.count = 0;
    for (int i = 0; i < table->count; i++) {
        for (const char *deck = table->decks_played[i]; deck;) {
            const char *joint = strstr(deck, PARTNERS_JOINT);
            int length = (int)(joint ? (size_t)(joint - deck) : strlen(deck));
            *VEC_ADD(&table->commanders) =
                arena_format(&table->arena, "%d=%.*s", i + 1, length, deck);
            deck = joint ? joint + strlen(PARTNERS_JOINT) : NULL;
        }
    }
    setup->commanders = table->commanders;
}

static void plan_sides(struct table *table, const struct variant *format, struct setup *setup)
{
    table->choices.count = 0;
    if (format && format->option.name && table->choice)
        *VEC_ADD(&table->choices) =
            arena_format(&table->arena, "%s=%s", format->option.name, table->choice);
    setup->choices = table->choices;
    setup->teams = table->teams;
}

bool table_plan(struct table *table, const struct content *content, struct session_plan *plan,
                struct error *error)
{
    long long life = 0;
    const struct variant *format = table_chosen_format(table, content);
    if ((*table->life || !format) &&
        (!string_to_number(table->life, &life) || life < 1 || life > AMOUNT_LIMIT))
        return error_set(error, "starting life cannot be \"%s\"; type a number such as 20 or 40",
                         table->life);
    for (int i = 0; i < table->count; i++)
        table->names[i] = trimmed(&table->arena, table->names[i]);
    plan->setup.players = (string_list){table->names, table->count};
    plan->setup.first = table->first == FIRST_AT_RANDOM ? "random" : table->names[table->first];
    plan->setup.life = (int)life;
    plan_commanders(table, &plan->setup);
    plan_sides(table, format, &plan->setup);
    plan->setup.variants = table->variants;
    plan->setup.rules = table->rules;
    VEC_EACH (struct deck_order, order, &table->decks)
        order->file = expand_home(&table->arena, order->file);
    plan->setup.decks.at = table->decks.at;
    plan->setup.decks.count = table->decks.count;
    return true;
}

void table_free(struct table *table)
{
    VEC_FREE(&table->variants);
    VEC_FREE(&table->rules);
    VEC_FREE(&table->commanders);
    VEC_FREE(&table->choices);
    VEC_FREE(&table->decks);
    arena_free(&table->arena);
    *table = (struct table){0};
}
