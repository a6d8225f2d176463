/* Commands for the planar die, the pools and the decks. */
#include "base/name.h"
#include "game/setup.h"
#include "play/commands/call.h"
#include "play/journal/archive.h"
#include "rules/decks/stock.h"
#include "rules/engine/agenda.h"
#include "rules/engine/chance.h"
#include "rules/table/house.h"
#include "variants/enchantmentchase/chase.h"
#include "variants/ignition/ignition.h"
#include "variants/ignition/pools.h"
#include "variants/planar/die.h"
#include "variants/planar/walk.h"

enum { MOST_PEEKED = 20 };

static bool has_begun(struct call *call)
{
    return call_game_goes_on(call) && (call->state->phase != PHASE_SETUP ||
                                       call_refuse_waiting(call, "the game has not begun"));
}

/* False if none was entered. */
static bool read_face(struct call *call, enum die_face *face)
{
    for (int named = 0; die_face_names[named]; named++)
        if (call_has(call, die_face_names[named])) {
            *face = (enum die_face)named;
            return true;
        }
    if (call_has(call, "N"))
        *face = die_face_of(call->state, call_value(call, "N"));
    return call_has(call, "N");
}

static bool planar(struct call *call)
{
    bool free_roll = call_has(call, "free");
    enum die_face face = FACE_BLANK;
    bool is_real = read_face(call, &face);
    if (!has_begun(call) || (!free_roll && !call_is_free(call)))
        return false;
    if (!free_roll && !state_is_living(call->state, call->state->active))
        return rules_refuse(call->rules, "the active player has left; \"next\" ends their turn");
    if (!is_real && house_is(call->state, "dice", "real") &&
        !rules_forbid(call->rules, "this table rolls real dice; enter walk, chaos or blank"))
        return false;
    if (!is_real)
        face = die_face_of(call->state, chance_draw(call->rules, STREAM_PLANAR, DIE_SIDES));
    die_resolve(call->rules, face, free_roll);
    return true;
}

/* For what a card causes: it comes into the spotlight alone. */
static bool starts_afresh(struct call *call)
{
    rules_dim_spotlights(call->rules);
    return has_begun(call);
}

static bool planeswalk(struct call *call)
{
    if (!starts_afresh(call))
        return false;
    walk_queue(call->rules, call->state->active, 0, false);
    return true;
}

static bool chaos(struct call *call)
{
    if (!starts_afresh(call))
        return false;
    walk_chaos_ensues(call->rules);
    return true;
}

static bool play_card(struct call *call, enum deck deck, const char *name)
{
    if (!starts_afresh(call))
        return false;
    int card = stock_admit(call->rules, deck, name);
    if (!card)
        return call_blame(call);
    if (deck == DECK_ENCHANTMENTS)
        chase_play(call->rules, card);
    else
        walk_to(call->rules, call->state->active, card);
    return true;
}

static bool plane(struct call *call)
{
    return play_card(call, DECK_PLANAR, call_text(call, "PLANE"));
}

static bool enchantment(struct call *call)
{
    return play_card(call, DECK_ENCHANTMENTS, call_text(call, "ENCHANTMENT"));
}

static bool choose_pool(struct call *call, int player)
{
    string_list names = {0};
    int culprit;
    bool is_last = call->usage.arguments.count == 2 && call_has(call, "last");
    if (is_last && !archive_last_pool(state_name(call->state, player), &call->words.arena, &names))
        return call_refuse(call, "no saved game has a pool for %s; name the planes, or use random",
                           state_name(call->state, player));
    for (int i = 1; !is_last && i < call->usage.arguments.count; i++)
        *VEC_ADD(&names) = call->usage.arguments.at[i].text;
    bool chosen = pools_choose(call->rules, player, &names, &culprit);
    VEC_FREE(&names);
    call->place = call->usage.arguments.at[1].place + (is_last || chosen ? 0 : max_int(0, culprit));
    return chosen || call_blame(call);
}

static bool pool(struct call *call)
{
    int player = call_value(call, "P");
    if (!pools_are_open(call->rules))
        return false;
    if (call->usage.arguments.count > 2 || !call_has(call, "random"))
        return choose_pool(call, player);
    pools_deal(call->rules, PLAYER_BIT(player), 0);
    return true;
}

static bool deal(struct call *call)
{
    if (!pools_are_open(call->rules))
        return false;
    pools_deal(call->rules, state_living(call->state), call_value(call, "N"));
    return true;
}

static bool decider(struct call *call)
{
    if (!pools_are_open(call->rules))
        return false;
    if (!agenda_front_is(call->state, STEP_DECIDER) || call->rules->prompt.form != QUESTION_PLAYER)
        return call_refuse_waiting(call, "the decider is not next");
    agenda_supply(call->rules, call_value(call, "P"));
    return true;
}

static bool destination(struct call *call)
{
    return ignition_change_destination(call->rules, call_text(call, "PLANE")) || call_blame(call);
}

/* The deck may be left out if the game has only one. */
static bool read_deck(struct call *call, enum deck *deck)
{
    bool has_planes = state_has_variant(call->state, VARIANT_PLANECHASE);
    bool has_enchantments = state_has_variant(call->state, VARIANT_ENCHANTMENTCHASE);
    *deck = has_planes ? DECK_PLANAR : DECK_ENCHANTMENTS;
    if (call_has(call, "enchantments"))
        *deck = DECK_ENCHANTMENTS;
    else if (call_has(call, "planes"))
        *deck = DECK_PLANAR;
    if (!(*deck == DECK_PLANAR ? has_planes : has_enchantments))
        return call_refuse(call, "this game has no such deck; use the other one");
    return !deck_is_real(call->state) ||
           rules_refuse(call->rules, "this table has real decks; do that with the cards");
}

static bool refuse_missing_card(struct call *call, enum deck deck, const char *name)
{
    if (!name)
        return call_refuse(call, "the %s is empty; turn up a card by name instead",
                           deck_name(deck));
    struct nearest nearest = {.typed = name};
    VEC_EACH (const struct card, card, &call->state->cards)
        if (card->zone == ZONE_DECK && deck_of(card) == deck)
            nearest_consider(&nearest, card->name);
    return call_refuse(call, "the %s holds no \"%s\"; %s", deck_name(deck), name,
                       nearest_hint(&nearest, "peek shows what is on top").text);
}

static bool peek(struct call *call)
{
    enum deck deck;
    struct draw draw;
    if (!read_deck(call, &deck))
        return false;
    struct text names = {0};
    deck_draw(call->rules, deck, call_value_or(call, "N", 1), false, &draw);
    rules_dim_spotlights(call->rules);
    for (int i = 0; i < draw.count; i++) {
        text_separate(&names, " · ");
        text_add(&names, state_card(call->state, draw.cards[i])->name);
        deck_show(call->rules, draw.cards[draw.count - 1 - i], SPOT_CARD,
                  rules_string(call->rules, "card %d of the deck", draw.count - i));
    }
    rules_log(call->rules, LOG_PLANAR, 0, "on top of the %s: %s", deck_name(deck),
              draw.count ? text_string(&names) : "nothing");
    text_free(&names);
    return true;
}

static bool bottom(struct call *call)
{
    enum deck deck;
    struct draw draw;
    if (!read_deck(call, &deck))
        return false;
    const char *name = call_text(call, "CARD");
    deck_draw(call->rules, deck, 1, false, &draw);
    int card = name ? deck_find(call->state, deck, name) : draw.cards[0];
    if (!card)
        return refuse_missing_card(call, deck, name);
    deck_put_away(call->state, card);
    rules_log(call->rules, LOG_PLANAR, 0, "%s goes to the bottom",
              state_card(call->state, card)->name);
    return true;
}

static bool shuffle(struct call *call)
{
    enum deck deck;
    if (!read_deck(call, &deck))
        return false;
    deck_shuffle(call->rules, deck);
    rules_log(call->rules, LOG_PLANAR, 0, "the %s is shuffled", deck_name(deck));
    return true;
}

#define GROUP "Planes"
#define PLANES VARIANT_IGNITION "," VARIANT_PLANECHASE
#define DECKS VARIANT_PLANECHASE "," VARIANT_ENCHANTMENTCHASE

const struct command planar_commands[] = {
    {"planar", "[walk|chaos|blank|N] [free]", GROUP,
     "Roll the planar die, or enter a real one; free if a card rolls it",
     PLANES "," VARIANT_ENCHANTMENTCHASE, planar, .lowest = 1, .highest = DIE_SIDES},
    {"planeswalk", "", GROUP, "Planeswalk because a card says so", PLANES, planeswalk},
    {"chaos", "", GROUP, "Chaos ensues because a card says so", PLANES, chaos},
    {"pool", "P PLANE...|random|last", GROUP, "Choose a player's planes, home plane first",
     VARIANT_IGNITION, pool},
    {"deal", "[N]", GROUP, "Deal everybody a pool at random", VARIANT_IGNITION, deal, .lowest = SMALLEST_POOL, .highest = LARGEST_POOL},
    {"decider", "[P]", GROUP, "Name the planar decider, or let the die decide", VARIANT_IGNITION,
     decider},
    {"destination", "PLANE", GROUP, "Change destination after a blank", VARIANT_IGNITION,
     destination, TRAIT_IN_PLAY},
    {"plane", "PLANE", GROUP, "Go straight to a plane, known or not", PLANES, plane},
    {"enchantment", "ENCHANTMENT", GROUP, "Turn up an enchantment, known or not",
     VARIANT_ENCHANTMENTCHASE, enchantment},
    {"peek", "[planes|enchantments] [N]", GROUP, "Look at the top cards of a deck", DECKS, peek, .lowest = 1, .highest = MOST_PEEKED},
    {"bottom", "[planes|enchantments] [CARD]", GROUP, "Put the top card, or another, on the bottom",
     DECKS, bottom},
    {"shuffle", "[planes|enchantments]", GROUP, "Shuffle a deck", DECKS, shuffle},
    {0},
};
