/* Commands for life and counters. */
#include "rules/table/life.h"

#include "play/commands/call.h"
#include "rules/table/seats.h"

/* An effect stops at the limit, but an entry that passes it is a slip. */
static bool stays_in_range(struct call *call)
{
    return !call->rules->hit_limit ||
           call_refuse(call, "that would pass the limit of 999,999,999; use a smaller number");
}

static bool read_entry(struct call *call, int lowest, struct lineup *who, int *amount)
{
    int players;
    /* Only a correction may be negative, and only that can be for a player who has left. */
    if (!call_who(call, lowest < 0, &players) || !call_number(call, lowest, AMOUNT_LIMIT, amount))
        return false;
    *who = seats_in_turn_order(call->state, call->state->active, players);
    return true;
}

static bool damage(struct call *call)
{
    struct lineup who;
    struct hit hit = {0};
    if (!read_entry(call, 0, &who, &hit.amount))
        return false;
    hit.undoubled = call_accept(call, "undoubled");
    for (int i = 0; i < who.count; i++) {
        hit.to = who.at[i];
        life_damage(call->rules, hit);
    }
    return call_done(call) && stays_in_range(call);
}

static bool enter(struct call *call, int lowest, void (*event)(struct rules *, int, int))
{
    struct lineup who;
    int amount;
    if (!read_entry(call, lowest, &who, &amount))
        return false;
    for (int i = 0; i < who.count; i++)
        event(call->rules, who.at[i], amount);
    return call_done(call) && stays_in_range(call);
}

static bool lose(struct call *call)
{
    return enter(call, 0, life_lose);
}

static bool gain(struct call *call)
{
    return enter(call, 0, life_gain);
}

static void correct_one(struct rules *rules, int player, int total)
{
    life_correct(rules, player, total, "is corrected");
}

static bool correct(struct call *call)
{
    return enter(call, -AMOUNT_LIMIT, correct_one);
}

static bool pay(struct call *call)
{
    int player;
    int amount;
    if (!call_living_player(call, &player) || !call_number(call, 0, AMOUNT_LIMIT, &amount))
        return false;
    if (!life_can_pay(call->state, player, amount) &&
        !rules_forbid(call->rules, "%s has only %d life; pay less", state_name(call->state, player),
                      state_player(call->state, player)->life))
        return call_blame(call, call->next - 1);
    life_pay(call->rules, player, amount);
    return call_done(call);
}

static bool read_attack(struct call *call, struct hit *hit)
{
    for (;;) {
        if (call_accept(call, "from")) {
            if (!call_player(call, &hit->commander_owner))
                return false;
        } else if (call_accept(call, "plus")) {
            if (!call_number(call, 0, AMOUNT_LIMIT, &hit->amount))
                return false;
        } else if (call_accept(call, "2")) {
            hit->which_commander = 1;
        } else if (call_accept(call, "lifelink")) {
            hit->lifelink = true;
        } else if (call_accept(call, "undoubled")) {
            hit->undoubled = true;
        } else {
            return call_done(call);
        }
    }
}

static bool commander(struct call *call)
{
    struct hit hit = {0};
    if (!call_living_player(call, &hit.to) ||
        !call_number(call, 0, AMOUNT_LIMIT, &hit.commander_amount) || !read_attack(call, &hit))
        return false;
    if (!hit.commander_owner)
        return call_word(call, "\"from\" and the commander's owner") != NULL;
    struct player *owner = state_player(call->state, hit.commander_owner);
    while (hit.which_commander && owner->commanders.count < MOST_COMMANDERS)
        (void)VEC_ADD(&owner->commanders);
    life_damage(call->rules, hit);
    return stays_in_range(call);
}

static bool add(struct call *call)
{
    int players;
    int change = 1;
    const char *name;
    if (!call_who(call, false, &players) || !(name = call_counter(call)) ||
        (call_has_more(call) && !call_number(call, -AMOUNT_LIMIT, AMOUNT_LIMIT, &change)))
        return false;
    struct lineup who = seats_in_turn_order(call->state, call->state->active, players);
    for (int i = 0; i < who.count; i++)
        life_add_counter(call->rules, who.at[i], name, change);
    return call_done(call) && stays_in_range(call);
}

#define GROUP "Life"

const struct command life_commands[] = {
    {"damage", "WHO N [undoubled]", GROUP, "Deal damage, as one event for each player", NULL,
     damage},
    {"lose", "WHO N", GROUP, "Lose life, past shields and doubling", NULL, lose},
    {"gain", "WHO N", GROUP, "Gain life", NULL, gain},
    {"pay", "P N", GROUP, "Pay life", NULL, pay},
    {"life", "WHO N", GROUP, "Correct a total, past every rule", NULL, correct},
    {"commander", "P N from Q [2] [plus M] [lifelink] [undoubled]", GROUP,
     "Deal commander damage, and more from other attackers", NULL, commander},
    {"add", "WHO COUNTER [N]", GROUP, "Change a counter, by 1 unless told", NULL, add},
    {0},
};
