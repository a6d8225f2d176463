#include "variants/enchantmentchase/chase.h"

#include "rules/decks/deck.h"
#include "rules/engine/agenda.h"
#include "rules/engine/verb.h"
#include "rules/table/effect.h"

#define STEP_REVEAL "chase:reveal"
#define STEP_REPLACE "chase:replace"

enum { FACE_UP_AT_FIRST = 2 };

/* The step's number is the enchantments still wanted; its count keeps it to one pass of the deck.
 */
static void queue_reveal(struct rules *rules, int wanted)
{
    int cards =
        deck_is_real(rules->state) ? AMOUNT_LIMIT : deck_count(rules->state, DECK_ENCHANTMENTS);
    agenda_queue(rules, (struct step){.verb = STEP_REVEAL, .number = wanted, .count = cards});
}

void chase_queue_start(struct rules *rules)
{
    queue_reveal(rules, FACE_UP_AT_FIRST);
}

void chase_queue_chaos(struct rules *rules)
{
    queue_reveal(rules, 1);
}

void chase_queue_walk(struct rules *rules)
{
    agenda_queue(rules, (struct step){.verb = STEP_REPLACE});
}

void chase_play(struct rules *rules, int number)
{
    const struct card *card = state_card(rules->state, number);
    bool opening = rules->state->phase == PHASE_SETUP;
    if (card->type == CARD_SORCERY) {
        rules_log(rules, LOG_PLANAR, 0, "%s %s", card->name,
                  opening ? "goes to the bottom unresolved" : "resolves for everybody");
        deck_put_away(rules->state, number);
        if (!opening)
            deck_resolve(rules, number);
        return;
    }
    rules_log(rules, LOG_PLANAR, 0, "%s turns up", card->name);
    if (!opening)
        deck_show(rules, number, SPOT_CARD, "enchantment");
    effect_fire(rules, deck_turn_up(rules, number), TRIGGER_ARRIVE);
}

static void reveal(struct rules *rules)
{
    struct step *step = &rules->step;
    struct draw draw = {0};
    if (step->count > 0 && !deck_draw(rules, DECK_ENCHANTMENTS, 1, false, &draw))
        return;
    if (!draw.count) {
        rules_log(rules, LOG_WARNING, 0, "no enchantment is left in the deck");
        return;
    }
    step->count--;
    step->number -= state_card(rules->state, draw.cards[0])->type != CARD_SORCERY;
    chase_play(rules, draw.cards[0]);
    if (step->number > 0)
        agenda_requeue(rules);
}

static void replace_all(struct rules *rules)
{
    for (int i = 0; i < rules->state->effects.count;) {
        const struct effect *effect = &rules->state->effects.at[i];
        if (effect->kind == EFFECT_ENCHANTMENT)
            effect_end(rules, effect->id);
        else
            i++;
    }
    queue_reveal(rules, FACE_UP_AT_FIRST);
}

const struct verb chase_steps[] = {
    {STEP_REVEAL, reveal},
    {STEP_REPLACE, replace_all},
    {0},
};
