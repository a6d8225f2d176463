#include "rules/table/amend.h"

#include "rules/table/life.h"
#include "rules/view/view.h"

struct amendment {
    int id;
    struct player *now;
    const struct player *was;
    const struct player *should_be;
};

static void amend_counter(struct rules *rules, const struct amendment *amendment, const char *name)
{
    int change = player_counter(amendment->should_be, name) - player_counter(amendment->was, name);
    int before = player_counter(amendment->now, name);
    if (!change)
        return;
    life_set_counter(rules, amendment->id, name, (long long)before + change);
    rules_log(rules, LOG_COUNTER, amendment->id, "%s's %s: %d → %d", amendment->now->name,
              counter_label(name), before, player_counter(amendment->now, name));
}

static void amend_counters(struct rules *rules, const struct amendment *amendment)
{
    VEC_EACH (const struct counter, counter, &amendment->was->counters)
        amend_counter(rules, amendment, counter->name);
    VEC_EACH (const struct counter, counter, &amendment->should_be->counters)
        if (!player_counter(amendment->was, counter->name))
            amend_counter(rules, amendment, counter->name);
}

static void amend_commander_damage(const struct state *state, const struct amendment *amendment)
{
    for (int from = 1; from <= state->players.count; from++)
        for (int which = 0; which < MOST_COMMANDERS; which++)
            life_add_commander_damage(amendment->now, from, which,
                                      player_commander_damage(amendment->should_be, from, which) -
                                          player_commander_damage(amendment->was, from, which));
}

static bool amend_life(struct rules *rules, const struct amendment *amendment)
{
    struct player *now = amendment->now;
    long long change = (long long)amendment->should_be->life - amendment->was->life;
    int corrections = now->corrections;
    if (!change)
        return true;
    if (corrections > amendment->was->corrections &&
        !rules_forbid(rules, "%s's total has been set outright since; correct it by hand",
                      now->name))
        return false;
    life_correct(rules, amendment->id, rules_clamp(now->life + change), "is put right");
    now->corrections = corrections;
    return true;
}

/* One shield must not stop two hits. */
static bool has_the_shields(struct rules *rules, const struct amendment *amendment)
{
    int needed = player_counter(amendment->was, COUNTER_SHIELD) -
                 player_counter(amendment->should_be, COUNTER_SHIELD);
    return needed <= player_counter(amendment->now, COUNTER_SHIELD) ||
           rules_forbid(rules, "%s has spent that shield since; correct the totals by hand",
                        amendment->now->name);
}

bool amend_players(struct rules *rules, const struct state *was, const struct state *should_be)
{
    for (int id = 1; id <= min_int(rules->state->players.count, was->players.count); id++) {
        struct amendment amendment = {id, state_player(rules->state, id), state_player(was, id),
                                      state_player(should_be, id)};
        if (!has_the_shields(rules, &amendment) || !amend_life(rules, &amendment))
            return false;
        if (was->turn == rules->state->turn)
            amendment.now->lost =
                max_int(0, rules_clamp((long long)amendment.now->lost + amendment.should_be->lost -
                                       amendment.was->lost));
        amend_counters(rules, &amendment);
        amend_commander_damage(rules->state, &amendment);
    }
    return true;
}
