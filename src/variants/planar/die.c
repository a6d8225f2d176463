#include "variants/planar/die.h"

#include "game/setup.h"
#include "rules/engine/agenda.h"
#include "rules/table/effect.h"
#include "rules/table/house.h"
#include "rules/table/modifier.h"
#include "variants/enchantmentchase/chase.h"
#include "variants/planar/walk.h"

#include <string.h>

const char *const die_face_names[] = {"blank", "chaos", "walk", NULL};

bool die_is_in_play(const struct state *state)
{
    return state_has_variant(state, VARIANT_IGNITION) ||
           state_has_variant(state, VARIANT_PLANECHASE) ||
           state_has_variant(state, VARIANT_ENCHANTMENTCHASE);
}

enum die_face die_face_of(const struct state *state, int side)
{
    const char *faces = house_value(state, "die");
    if (side < 1 || (size_t)side > strlen(faces) || faces[side - 1] == 'b')
        return FACE_BLANK;
    return faces[side - 1] == 'c' ? FACE_CHAOS : FACE_WALK;
}

/* Whether an effect with the modifier is in force, which the log then names. */
static bool turns_to_chaos(struct rules *rules, enum modifier modifier)
{
    const struct effect *effect = modifier_oldest(rules->content, rules->state, modifier);
    if (effect)
        rules_log(rules, LOG_PLANAR, 0, "%s makes it chaos", effect->name);
    return effect != NULL;
}

static void log_roll(struct rules *rules, enum die_face face, bool free_roll)
{
    static const char *const results[] = {"blank", "chaos", "planeswalk"};
    const struct state *state = rules->state;
    if (free_roll)
        rules_log(rules, LOG_PLANAR, state->active, "planar die, free from a card: %s",
                  results[face]);
    else
        rules_log(rules, LOG_PLANAR, state->active, "planar die for {%d}: %s", state->die_cost,
                  results[face]);
}

void die_resolve(struct rules *rules, enum die_face face, bool free_roll)
{
    struct state *state = rules->state;
    bool chase = state_has_variant(state, VARIANT_ENCHANTMENTCHASE);
    log_roll(rules, face, free_roll);
    state->die_cost = rules_clamp((long long)state->die_cost + !free_roll);
    if (face == FACE_BLANK && turns_to_chaos(rules, MOD_BLANK_IS_CHAOS))
        face = FACE_CHAOS;
    state->may_change_destination =
        face == FACE_BLANK && state_has_variant(state, VARIANT_IGNITION);
    effect_fire_all(rules, TRIGGER_PLANAR_ROLL);
    if (face == FACE_BLANK) {
        effect_fire_all(rules, TRIGGER_BLANK);
        return;
    }
    rules_dim_spotlights(rules);
    if (chase)
        (face == FACE_CHAOS ? chase_queue_chaos : chase_queue_walk)(rules);
    if (face == FACE_CHAOS || turns_to_chaos(rules, MOD_WALK_IS_CHAOS))
        agenda_queue(rules, (struct step){.verb = "chaos-ensues"});
    else
        walk_queue(rules, state->active, 0, false);
}
