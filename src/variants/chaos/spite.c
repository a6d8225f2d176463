#include "variants/chaos/spite.h"

#include "rules/engine/agenda.h"
#include "rules/engine/ask.h"
#include "rules/rolls/roll.h"
#include "rules/table/death.h"
#include "rules/table/house.h"
#include "rules/table/life.h"
#include "rules/table/modifier.h"
#include "rules/table/seats.h"

static int rolls_allowed(const struct rules *rules, const struct player *player)
{
    const struct state *state = rules->state;
    if (house_is(state, "spite", "off") || !content_chart(rules->content, CHART_OF_PHASE))
        return 0;
    if (house_is(state, "spite", "once") && player->spite_used && !player->spite_rolls)
        return 0;
    if (death_is_lost_otherwise(player) && !house_is(state, "spite-for", "any"))
        return 0;
    return modifier_number(rules->content, state, MOD_SPITE_ROLLS, 1);
}

static void make_roll(struct rules *rules, const struct lineup *rollers)
{
    int roller = rollers->at[0];
    struct player *player = state_player(rules->state, roller);
    const struct chart *chart = content_chart(rules->content, CHART_OF_PHASE);
    struct frame roll = {.player = roller,
                         .label = "Spite Roll",
                         .place = player->spite_rolls + 1,
                         .owed_on = rolls_allowed(rules, player)};
    if (!ask_roll(rules, roller, chart, roll_occasion(rules, &roll), &roll.number))
        return;
    rules_log(rules, LOG_DEATH, roller, "%s makes a Spite Roll", player->name);
    for (int i = 0; i < rollers->count; i++)
        if (state_player(rules->state, rollers->at[i])->life < 0)
            life_correct(rules, rollers->at[i], 0, "is set to 0");
    roll_make(rules, chart, roll);
    player->spite_rolls++;
    player->spite_used = true;
    rules->state->spiting = roller;
    agenda_requeue(rules);
}

bool spite_reprieve(struct rules *rules, int dying, bool is_waived)
{
    for (int id = 1; id <= rules->state->players.count; id++) {
        const struct player *player = state_player(rules->state, id);
        if (player->spite_rolls >= rolls_allowed(rules, player))
            dying &= ~PLAYER_BIT(id);
    }
    struct lineup rollers = seats_in_turn_order(rules->state, rules->state->active, dying);
    struct player *first = state_player(rules->state, rollers.at[0]);
    if (first && is_waived)
        first->spite_rolls = rolls_allowed(rules, first);
    else if (first)
        make_roll(rules, &rollers);
    return first != NULL;
}
