#include "rules/table/title.h"

#include "rules/table/effect.h"

void title_crown(struct rules *rules, int player)
{
    rules->state->monarch = player;
    rules_log(rules, LOG_COUNTER, player, "%s is the monarch", rules_name(rules, player));
}

void title_give_initiative(struct rules *rules, int player)
{
    rules->state->initiative = player;
    rules_log(rules, LOG_COUNTER, player, "%s has the initiative", rules_name(rules, player));
    effect_fire_for(rules, TRIGGER_INITIATIVE, PLAYER_BIT(player));
}

void title_take(struct rules *rules, int holders, int taker)
{
    if (holders & PLAYER_BIT(rules->state->monarch))
        title_crown(rules, taker);
    if (holders & PLAYER_BIT(rules->state->initiative))
        title_give_initiative(rules, taker);
}
