#include "rules/table/start.h"

#include "base/name.h"
#include "base/utf8.h"
#include "data/content/load.h"
#include "rules/decks/stock.h"
#include "rules/engine/chance.h"
#include "rules/engine/run.h"
#include "rules/engine/variants.h"
#include "rules/engine/verb.h"
#include "rules/script/script.h"
#include "rules/table/house.h"
#include "rules/table/turn.h"

#include <string.h>

#define NO_VARIANTS "none"
#define FIRST_AT_RANDOM "random"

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

static bool refuse_variant(const char *name, struct error *error)
{
    struct content catalogue = {0};
    struct text names = {0};
    const struct variant *variant;
    content_add_catalogue(&catalogue);
    for (int i = 0; (variant = variants_at(&catalogue, i)); i++)
        if (variant->name && !variant->is_always_on)
            text_add_format(&names, "%s, ", variant->name);
    error_set(error, "there is no variant \"%s\"; use %sor none", name, text_string(&names));
    text_free(&names);
    content_free(&catalogue);
    return false;
}

static bool check_variants(const struct content *content, const string_list *names,
                           struct error *error)
{
    for (int i = 0; i < names->count; i++) {
        const struct variant *variant = variants_named(content, names->at[i]);
        if (name_equal(names->at[i], NO_VARIANTS))
            return names->count == 1 ||
                   error_set(error, "\"none\" stands beside other variants; leave one side out");
        if (!variant)
            return refuse_variant(names->at[i], error);
        for (int j = 0; j < i; j++) {
            const struct variant *other = variants_named(content, names->at[j]);
            if (variants_conflict(variant, other))
                return error_set(error, "%s and %s exclude each other, since %s; choose one",
                                 other->title, variant->title, variants_conflict(variant, other));
        }
    }
    return true;
}

bool start_check(const struct content *content, const struct setup *setup, struct error *error)
{
    if (!check_players(setup, error) || !check_variants(content, &setup->variants, error))
        return false;
    for (int i = 0; i < setup->rules.count; i++)
        if (!house_check(content, setup->rules.at[i], error))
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

static void stock(struct rules *rules, const struct deck *deck, const struct setup *setup)
{
    const string_list *names = NULL;
    VEC_EACH (const struct deck_order, order, &setup->decks)
        if (name_equal(order->deck, deck->name))
            names = &order->names;
    stock_deck(rules, deck, names);
}

static void start_variants(struct rules *rules, const struct setup *setup)
{
    VEC_EACH (const struct deck_order, order, &setup->decks)
        if (!variants_deck(rules->content, rules->state, order->deck))
            rules_log(rules, LOG_WARNING, 0, "this game has no deck of %s, so its list is not used",
                      order->deck);
    VARIANTS_EACH_ON (variant, rules->content, rules->state) {
        for (const struct deck *deck = variant->decks; deck && deck->name; deck++)
            stock(rules, deck, setup);
        if (variant->start)
            variant->start(rules);
        if (variant->entry && node_get(variant->entry->node, "do"))
            script_start(rules, variant->entry, rules->state->active, NULL);
    }
    VARIANTS_CALL(rules, phase, (rules));
}

bool start_game(const struct content *content, const struct setup *setup, struct pool *pool,
                struct state *state, log_list *log, struct error *error)
{
    if (!start_check(content, setup, error))
        return false;
    struct rules rules = {content, state, pool, log, error};
    state->seed = pool_string(pool, setup->seed ? setup->seed : random_seed().text);
    for (int i = 0; i < setup->variants.count; i++) {
        const struct variant *variant = variants_named(content, setup->variants.at[i]);
        if (variant && !state_has_variant(state, variant->name))
            VEC_ADD(&state->variants)->name = variant->name;
    }
    for (int i = 0; i < setup->rules.count; i++)
        house_set(content, state, pool, setup->rules.at[i], error);
    seat_players(&rules, setup);
    start_variants(&rules, setup);
    turn_open(&rules);
    bool started = run_agenda(&rules);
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
