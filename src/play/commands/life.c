/* Commands for life and counters. */
#include "rules/table/life.h"

#include "rules/command/call.h"
#include "rules/table/seats.h"

/* An effect stops at the limit, but an entry that passes it is a slip. */
static bool stays_in_range(struct call *call)
{
    return !call->rules->hit_limit ||
           call_refuse(call, "that would pass the limit of 999,999,999; use a smaller number");
}

static struct lineup read_who(struct call *call)
{
    return seats_in_turn_order(call->state, call->state->active, call_value(call, "WHO"));
}

static bool damage(struct call *call)
{
    struct lineup who = read_who(call);
    struct hit hit = {.undoubled = call_has(call, "undoubled")};
    hit.amount = call_value(call, "N");
    for (int i = 0; i < who.count; i++) {
        hit.to = who.at[i];
        life_damage(call->rules, hit);
    }
    return stays_in_range(call);
}

static bool enter(struct call *call, void (*event)(struct rules *, int, int))
{
    struct lineup who = read_who(call);
    for (int i = 0; i < who.count; i++)
        event(call->rules, who.at[i], call_value(call, "N"));
    return stays_in_range(call);
}

static bool lose(struct call *call)
{
    return enter(call, life_lose);
}

static void gain_one(struct rules *rules, int player, int amount)
{
    life_gain(rules, player, amount);
}
static bool gain(struct call *call)
{
    return enter(call, gain_one);
}

static void correct_one(struct rules *rules, int player, int total)
{
    life_correct(rules, player, total, "is corrected");
}

static bool correct(struct call *call)
{
    return enter(call, correct_one);
}

static bool pay(struct call *call)
{
    int player = call_value(call, "P");
    int amount = call_value(call, "N");
    if (!life_can_pay(call->state, player, amount) &&
        !rules_forbid(call->rules, "%s has only %d life; pay less", state_name(call->state, player),
                      state_player(call->state, player)->life))
        return call_blame(call);
    life_pay(call->rules, player, amount);
    return true;
}

static bool commander(struct call *call)
{
    struct hit hit = {.to = call_value(call, "P"),
                      .amount = call_value(call, "plus"),
                      .commander_owner = call_value(call, "from"),
                      .which_commander = call_has(call, "2"),
                      .lifelink = call_has(call, "lifelink"),
                      .undoubled = call_has(call, "undoubled")};
    hit.commander_amount = call_value(call, "N");
    struct player *owner = state_player(call->state, hit.commander_owner);
    while (hit.which_commander && owner->commanders.count < MOST_COMMANDERS)
        (void)VEC_ADD(&owner->commanders);
    life_damage(call->rules, hit);
    return stays_in_range(call);
}

static bool add(struct call *call)
{
    struct lineup who = read_who(call);
    const char *name = call_counter(call, "COUNTER");
    for (int i = 0; name && i < who.count; i++)
        life_add_counter(call->rules, who.at[i], name, call_value_or(call, "N", 1));
    return name && stays_in_range(call);
}

const struct command life_commands[] = {
    {"damage", "WHO N [undoubled]", "Deal damage, as one event for each player", damage,
     TRAIT_ENTRY},
    {"lose", "WHO N", "Lose life, past shields and doubling", lose, TRAIT_ENTRY},
    {"gain", "WHO N", "Gain life", gain, TRAIT_ENTRY},
    {"pay", "P N", "Pay life", pay, TRAIT_ENTRY},
    {"life", "WHO N", "Correct a total, past every rule", correct, TRAIT_ENTRY | TRAIT_ANYBODY,
     .lowest = -AMOUNT_LIMIT},
    {"commander", "P N from Q [2] [plus M] [lifelink] [undoubled]",
     "Deal commander damage, and more from other attackers", commander, TRAIT_ENTRY},
    {"add", "WHO COUNTER [N]", "Change a counter, by 1 unless told", add, TRAIT_ENTRY,
     .lowest = -AMOUNT_LIMIT},
    {0},
};
