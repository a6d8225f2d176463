/* Two-Headed Giant: teams that share turns, life and poison (CR 810). */
#include "game/setup.h"
#include "rules/table/teams.h"

enum { HEADS = 2, LIFE_FOR_EACH_HEAD = 15 };

static bool arrange(struct rules *rules, const struct setup *setup, const char *choice)
{
    struct state *state = rules->state;
    (void)choice;
    if (!setup->teams && (state->players.count % HEADS || state->players.count == HEADS))
        return rules_refuse(rules,
                            "Two-Headed Giant is for 4, 6 or 8 players, not %d; change the "
                            "players, or name the teams",
                            state->players.count);
    for (int i = 0; !setup->teams && i < state->players.count; i++)
        state->players.at[i].team = i / HEADS + 1;
    PLAYERS_EACH (id, state_living(state)) {
        int heads = players_count(state_team(state, id));
        if (heads < HEADS)
            return rules_refuse(
                rules, "%s has no teammate, and a giant has two heads or more; change the teams",
                state_name(state, id));
        teams_set_life(state, PLAYER_BIT(id),
                       setup->life ? setup->life : heads * LIFE_FOR_EACH_HEAD);
    }
    state->shared_turns = state->shared_life = state->shared_poison = true;
    return true;
}

static const struct house_option house_options[] = {
    {"team-commander-damage", "21 commander damage is counted",
     HOUSE_CHOICES({"team", "for the team together"}, {"player", "for each player"})},
    {0},
};

const struct variant giant_variant = {
    .name = "two-headed-giant",
    .title = "Two-Headed Giant",
    .text = "Teams of two share their life, poison and turns.",
    .house_options = house_options,
    .is_format = true,
    .arrange = arrange,
};
