#include "rules/table/start.h"

#include "base/name.h"
#include "base/utf8.h"
#include "rules/decks/stock.h"
#include "rules/engine/agenda.h"
#include "rules/engine/chance.h"
#include "rules/engine/verb.h"
#include "rules/rolls/roll.h"
#include "rules/script/script.h"
#include "rules/table/house.h"
#include "rules/table/turn.h"
#include "variants/enchantmentchase/chase.h"
#include "variants/ignition/pools.h"
#include "variants/planar/walk.h"

#include <string.h>

#define NO_VARIANTS "none"
#define FIRST_AT_RANDOM "random"

enum { FEWEST_FOR_IGNITION = 3 };

const struct built_in_variant built_in_variants[] = {
    {VARIANT_CHAOS, "Chaos Magic", "Each turn begins with one of 200 effects."},
    {VARIANT_IGNITION, "Planar Ignition", "Planechase with a pool of planes each."},
    {VARIANT_PLANECHASE, "Planechase", "One shared deck of planes and phenomena."},
    {VARIANT_ENCHANTMENTCHASE, "EnchantmentChase", "The planar die turns up shared enchantments."},
    {0},
};

bool start_check_name(const char *name, struct error *error)
{
    static const char *const reserved[] = {"all", "opponents", "none", "random", "yes", "no", NULL};
    long long number;
    if (!name_is_visible(name))
        return error_set(error, "a player's name is empty; give each player a name that shows");
    if (!utf8_is_clean(name))
        return error_set(error, "\"%s\" holds a control character or is not UTF-8; retype it",
                         name);
    if (utf8_length(name) > LONGEST_NAME)
        return error_set(error, "\"%s\" is over the limit of 40 characters; shorten it", name);
    if (strpbrk(name, ",\""))
        return error_set(error, "the name %s holds a comma or double quote; leave that out", name);
    if (string_to_number(name, &number))
        return error_set(error, "the name \"%s\" would be read as a seat; add a letter", name);
    if (name_index(name, reserved) >= 0)
        return error_set(error, "\"%s\" has a meaning of its own in commands; use another name",
                         name);
    return true;
}

static int place_in(const string_list *list, const char *name)
{
    for (int i = 0; i < list->count; i++)
        if (name_equal(list->at[i], name))
            return i;
    return -1;
}

static bool check_players(const struct setup *setup, struct error *error)
{
    const string_list *players = &setup->players;
    if (players->count < FEWEST_PLAYERS || players->count > MOST_PLAYERS)
        return error_set(error, "a game has 2 to 8 players, not %d; name them like Alice,Bob",
                         players->count);
    for (int i = 0; i < players->count; i++) {
        if (!start_check_name(players->at[i], error))
            return false;
        if (place_in(players, players->at[i]) < i)
            return error_set(error, "two players are called %s; rename one", players->at[i]);
    }
    if (setup->first && !name_equal(setup->first, FIRST_AT_RANDOM) &&
        place_in(players, setup->first) < 0)
        return error_set(error, "%s cannot start, not being a player; name one, or random",
                         setup->first);
    if (setup->life < 1 || setup->life > AMOUNT_LIMIT)
        return error_set(error, "starting life cannot be %d; use 1 to 999,999,999", setup->life);
    return true;
}

/* The name as it is stored, or NULL. */
static const char *known_variant(const struct content *content, const char *name)
{
    for (const struct built_in_variant *variant = built_in_variants; variant->name; variant++)
        if (name_equal(variant->name, name))
            return variant->name;
    const struct entry *entry = content_variant(content, name);
    return entry ? entry->variant : NULL;
}

static bool check_variants(const struct content *content, const string_list *variants,
                           struct error *error)
{
    for (int i = 0; i < variants->count; i++) {
        const char *name = variants->at[i];
        if (name_equal(name, NO_VARIANTS) && variants->count > 1)
            return error_set(error, "\"none\" stands beside other variants; leave one side out");
        if (!name_equal(name, NO_VARIANTS) && !known_variant(content, name))
            return error_set(error,
                             "there is no variant \"%s\"; use chaos, ignition, planechase, "
                             "enchantmentchase, chess, romus or none",
                             name);
    }
    if (place_in(variants, VARIANT_IGNITION) >= 0 && place_in(variants, VARIANT_PLANECHASE) >= 0)
        return error_set(error, "Planar Ignition and Planechase exclude each other; choose one");
    return true;
}

bool start_check(const struct content *content, const struct setup *setup, struct error *error)
{
    if (!check_players(setup, error) || !check_variants(content, &setup->variants, error))
        return false;
    for (int i = 0; i < setup->rules.count; i++)
        if (!house_check(setup->rules.at[i], error))
            return false;
    return true;
}

static void seat_players(struct rules *rules, const struct setup *setup)
{
    struct state *state = rules->state;
    for (int i = 0; i < setup->players.count; i++)
        *VEC_ADD(&state->players) =
            (struct player){.name = pool_string(rules->pool, setup->players.at[i]),
                            .seat = i + 1,
                            .colour = i,
                            .life = setup->life,
                            .starting_life = setup->life};
    if (name_equal(setup->first, FIRST_AT_RANDOM)) {
        state->active = chance_draw(rules, STREAM_SHUFFLE, state->players.count);
        rules_log(rules, LOG_DICE, state->active, "the dice say that %s starts",
                  rules_name(rules, state->active));
    } else {
        state->active = 1 + max_int(0, place_in(&setup->players, setup->first));
    }
    state->last_normal = state->active;
    state->had_turn = PLAYER_BIT(state->active);
    state->turn = state->round = 1;
}

static void start_ignition(struct rules *rules)
{
    if (rules->state->players.count < FEWEST_FOR_IGNITION)
        rules_log(rules, LOG_WARNING, 0, "Planar Ignition is meant for three or more players");
    if (!strchr(house_value(rules->state, "die"), 'b'))
        rules_log(rules, LOG_WARNING, 0, "the die has no blank, so no destination can be changed");
    pools_queue_start(rules);
}

static void start_variants(struct rules *rules, const struct setup *setup)
{
    const struct state *state = rules->state;
    bool ignition = state_has_variant(state, VARIANT_IGNITION);
    if (ignition || state_has_variant(state, VARIANT_PLANECHASE)) {
        stock_deck(rules, DECK_PLANAR,
                   setup->own_planes || setup->planes.count ? &setup->planes : NULL);
        (ignition ? start_ignition : walk_queue_start)(rules);
    }
    if (state_has_variant(state, VARIANT_ENCHANTMENTCHASE)) {
        stock_deck(rules, DECK_ENCHANTMENTS,
                   setup->own_enchantments || setup->enchantments.count ? &setup->enchantments
                                                                        : NULL);
        chase_queue_start(rules);
    }
    VEC_EACH (const struct name_item, variant, &state->variants) {
        const struct entry *entry = content_variant(rules->content, variant->name);
        if (entry)
            script_start(rules, entry, state->active, NULL);
    }
    if (state_has_variant(state, VARIANT_CHAOS))
        roll_owe(rules, CHART_OF_WORLDS, state->active, 1, false);
}

bool start_game(const struct content *content, const struct setup *setup, struct pool *pool,
                struct state *state, log_list *log, struct error *error)
{
    if (!start_check(content, setup, error))
        return false;
    struct rules rules = {content, state, pool, log, error};
    state->seed = pool_string(pool, setup->seed ? setup->seed : random_seed().text);
    for (int i = 0; i < setup->variants.count; i++) {
        const char *name = known_variant(content, setup->variants.at[i]);
        if (name && !state_has_variant(state, name))
            VEC_ADD(&state->variants)->name = name;
    }
    for (int i = 0; i < setup->rules.count; i++)
        house_set(state, pool, setup->rules.at[i], error);
    seat_players(&rules, setup);
    start_variants(&rules, setup);
    turn_open(&rules);
    bool started = agenda_run(&rules);
    rules_finish(&rules);
    return started;
}

static bool step_holds(const struct content *content, const struct state *state,
                       const struct step *step)
{
    const struct verb *verb = verb_find(step->verb);
    const struct frame *frame = state_frame(state, step->frame);
    if (!verb || !verb->keys || !step->path)
        return verb != NULL;
    return frame &&
           name_equal(place_step_verb(place_find(content, frame->entry, step->path)), verb->name);
}

int start_mend(const struct content *content, struct state *state)
{
    int lost = 0;
    for (int i = state->agenda.count - 1; i >= 0; i--) {
        if (!step_holds(content, state, &state->agenda.at[i])) {
            VEC_REMOVE(&state->agenda, i);
            lost++;
        }
    }
    VEC_EACH (struct effect, effect, &state->effects) {
        if (effect->entry && !place_find(content, effect->entry, effect->path)) {
            effect->entry = effect->path = NULL;
            lost++;
        }
    }
    return lost;
}
