#include "variants/planar/walk.h"

#include "game/setup.h"
#include "rules/decks/deck.h"
#include "rules/engine/agenda.h"
#include "rules/engine/verb.h"
#include "rules/table/effect.h"
#include "rules/table/seats.h"
#include "variants/ignition/ignition.h"

#define STEP_FIRST_PLANE "walk:first"
#define STEP_LEAVE "walk:leave"
#define STEP_TURN_UP "walk:turn-up"
#define STEP_MOVE_ON "walk:move-on"

void walk_queue_start(struct rules *rules)
{
    agenda_queue(rules, (struct step){.verb = STEP_FIRST_PLANE});
}

void walk_queue(struct rules *rules, int walker, int planes, bool stay)
{
    if (state_has_variant(rules->state, VARIANT_IGNITION)) {
        /* With no deck there is nothing to reveal, so a walk beside the present plane is void. */
        if (!stay)
            ignition_queue_walk(rules, walker);
    } else if (state_has_variant(rules->state, VARIANT_PLANECHASE)) {
        if (!stay)
            agenda_queue(rules, (struct step){.verb = STEP_LEAVE});
        agenda_queue(rules, (struct step){.verb = STEP_TURN_UP, .player = walker, .count = planes});
    }
}

static bool lasts_until(const struct effect *effect, int duration)
{
    return effect->until == duration;
}

static const struct effect *first_plane(const struct state *state)
{
    VEC_EACH (const struct effect, effect, &state->effects)
        if (effect->kind == EFFECT_PLANE)
            return effect;
    return NULL;
}

void walk_leave(struct rules *rules)
{
    bool left_a_plane = false;
    for (const struct effect *plane; (plane = first_plane(rules->state));) {
        const struct card *card = state_card(rules->state, plane->card);
        left_a_plane |= card && card->type == CARD_PLANE;
        effect_end(rules, plane->id);
    }
    if (left_a_plane)
        effect_expire_all(rules, lasts_until, UNTIL_PLANE_LEFT);
}

int walk_reach(struct rules *rules, int walker, int card)
{
    walker = seats_living_from(rules->state, walker);
    rules->state->may_change_destination = false;
    effect_expire_all(rules, lasts_until, UNTIL_PLANESWALK);
    const struct card *reached = state_card(rules->state, card);
    bool is_plane = reached->type == CARD_PLANE;
    rules_log(rules, LOG_WALK, walker, "%s %s %s", rules_name(rules, walker),
              is_plane ? "planeswalks to" : "encounters", reached->name);
    if (is_plane)
        deck_show(rules, card, SPOT_ARRIVAL, "planeswalk");
    return deck_turn_up(rules, card);
}

static void arrive(struct rules *rules, int walker, int card)
{
    int effect = walk_reach(rules, walker, card);
    effect_fire(rules, effect, TRIGGER_ARRIVE);
    if (state_card(rules->state, card)->type == CARD_PHENOMENON) {
        deck_resolve(rules, card);
        agenda_queue(rules,
                     (struct step){.verb = STEP_MOVE_ON, .effect = effect, .player = walker});
    }
}

void walk_to(struct rules *rules, int walker, int card)
{
    walk_leave(rules);
    arrive(rules, walker, card);
}

static void turn_up(struct rules *rules)
{
    int planes = rules->step.count;
    struct draw draw;
    if (!deck_draw(rules, DECK_PLANAR, max_int(1, planes), planes > 0, &draw))
        return;
    if (!draw.count)
        rules_log(rules, LOG_WARNING, 0, "the planar deck is empty");
    for (int i = 0; i < draw.count; i++) {
        if (planes && state_card(rules->state, draw.cards[i])->type != CARD_PLANE)
            deck_put_away(rules->state, draw.cards[i]);
        else
            arrive(rules, rules->step.player, draw.cards[i]);
    }
}

/* From a phenomenon, unless it has walked on by itself. */
static void move_on(struct rules *rules)
{
    if (!state_effect(rules->state, rules->step.effect))
        return;
    if (deck_has_type(rules->state, CARD_PLANE) || deck_is_real(rules->state))
        walk_queue(rules, rules->step.player, 0, false);
    else
        effect_end(rules, rules->step.effect);
}

static void turn_up_first(struct rules *rules)
{
    struct draw draw;
    if (!deck_draw(rules, DECK_PLANAR, 1, true, &draw))
        return;
    for (int i = 0; i < draw.count; i++) {
        const struct card *card = state_card(rules->state, draw.cards[i]);
        if (card->type != CARD_PLANE) {
            deck_put_away(rules->state, draw.cards[i]);
            continue;
        }
        rules_log(rules, LOG_PLANAR, 0, "the game starts on %s", card->name);
        deck_turn_up(rules, draw.cards[i]);
    }
    if (draw.count && !first_plane(rules->state))
        rules_log(rules, LOG_WARNING, 0, "the planar deck has no plane to start on");
}

void walk_run_chaos(struct rules *rules, int number, int effect)
{
    const struct card *card = state_card(rules->state, number);
    if (!card)
        return;
    if (card->type != CARD_PLANE) {
        rules_log(rules, LOG_PLANAR, 0, "%s has no chaos ability", card->name);
        return;
    }
    const struct entry *entry = deck_entry(rules->content, card);
    bool is_named = rules_speaker_is(rules, card->name);
    rules_log(rules, LOG_PLANAR, seats_controller(rules->state), "chaos ensues%s%s",
              is_named ? "" : " on ", is_named ? "" : card->name);
    deck_show(rules, number, SPOT_CHAOS, "chaos ensues");
    struct effect source = {.id = effect, .name = card->name, .entry = entry ? entry->key : NULL};
    const struct node *steps =
        node_get(effect_member(rules->content, &source, "when"), TRIGGER_CHAOS);
    if (steps)
        effect_run(rules, &source, steps, seats_controller(rules->state));
}

void walk_chaos_ensues(struct rules *rules)
{
    for (int i = 0, count = rules->state->effects.count; i < count; i++) {
        const struct effect *effect = &rules->state->effects.at[i];
        if (effect->kind == EFFECT_PLANE)
            walk_run_chaos(rules, effect->card, effect->id);
        else
            effect_fire(rules, effect->id, TRIGGER_CHAOS);
    }
}

const struct verb walk_steps[] = {
    {STEP_FIRST_PLANE, turn_up_first},
    {STEP_LEAVE, walk_leave},
    {STEP_TURN_UP, turn_up},
    {STEP_MOVE_ON, move_on},
    {0},
};
