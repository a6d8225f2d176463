#include "rules/table/effect.h"

#include "base/name.h"
#include "rules/decks/pile.h"
#include "rules/engine/agenda.h"
#include "rules/engine/frame.h"
#include "rules/engine/verb.h"
#include "rules/script/options.h"
#include "rules/script/script.h"
#include "rules/table/fact.h"

#include <string.h>

#define STEP_USE "effect:use"
#define NOTE_NAME "(note)"
#define LAST_END_NAME "(last end step)"

int effect_begin(struct rules *rules, struct effect effect)
{
    struct state *state = rules->state;
    effect.id = ++state->last_id;
    effect.began_turn = state->turn;
    effect.began_phase = state->phase;
    *VEC_ADD(&state->effects) = effect;
    if (effect.path) {
        value_inherit(state, rules->step.effect, effect.id);
        value_inherit(state, rules->step.frame, effect.id);
    }
    const struct node *counters = terms_member(rules->content, &effect, "counters");
    struct scope scope = scope_of_effect(rules->content, state, &effect);
    for (int i = 0; counters && i < counters->count; i++)
        effect_count(rules, effect.id, counters->items[i].key, 0,
                     scope_number(&scope, counters->items[i].text));
    return effect.id;
}

void effect_end(struct rules *rules, int id)
{
    struct state *state = rules->state;
    effect_fire(rules, id, TRIGGER_LEAVE);
    const struct effect *effect = state_effect(state, id);
    if (!effect)
        return;
    pile_put_away(state, effect->card);
    VEC_REMOVE(&state->effects, (int)(effect - state->effects.at));
}

void effect_expire(struct rules *rules, int id)
{
    const struct effect *effect = state_effect(rules->state, id);
    if (!effect)
        return;
    if (rules_speaker_is(rules, effect->name))
        rules_log(rules, LOG_EFFECT, effect->owner, "it ends");
    else if (effect->kind != EFFECT_REMINDER)
        rules_log(rules, LOG_EFFECT, effect->owner, "%s ends", effect->name);
    effect_end(rules, id);
}

/* The oldest effect that is newer than after and no newer than last, for loops that change them. */
static const struct effect *next_effect(const struct state *state, int after, int last)
{
    VEC_EACH (const struct effect, effect, &state->effects)
        if (effect->id > after && effect->id <= last)
            return effect;
    return NULL;
}

void effect_expire_all(struct rules *rules, effect_test *test, int detail)
{
    const struct effect *effect;
    for (int id = 0, last = rules->state->last_id;
         (effect = next_effect(rules->state, id, last));) {
        id = effect->id;
        if (test(effect, detail))
            effect_expire(rules, id);
    }
}

void effect_lose_permanents(struct rules *rules, int players)
{
    for (int i = rules->state->effects.count - 1; i >= 0; i--) {
        const struct effect *effect = &rules->state->effects.at[i];
        if ((players & PLAYER_BIT(effect->owner)) &&
            node_truth(terms_member(rules->content, effect, "on-permanents"), false))
            effect_expire(rules, effect->id);
    }
}

static bool is_rolled_world(const struct effect *effect, int spared_origin)
{
    return effect->kind == EFFECT_WORLD && effect->origin && effect->origin != spared_origin;
}

static bool is_real_world(const struct effect *effect, int unused)
{
    (void)unused;
    return effect->kind == EFFECT_WORLD && !effect->origin;
}

void effect_clear_worlds(struct rules *rules, enum worlds which, int spared_origin)
{
    if (which & WORLDS_ROLLED)
        effect_expire_all(rules, is_rolled_world, spared_origin);
    if (which & WORLDS_REAL)
        effect_expire_all(rules, is_real_world, 0);
}

void effect_remind(struct rules *rules, const char *name, const char *text)
{
    effect_begin(rules, (struct effect){.kind = EFFECT_REMINDER,
                                        .name = pool_string(rules->pool, name ? name : "Reminder"),
                                        .text = pool_string(rules->pool, text),
                                        .until = UNTIL_END_OF_TURN});
}

void effect_count(struct rules *rules, int id, const char *name, int player, long long to)
{
    value_set(rules->state, (struct value){.holder = id,
                                           .name = pool_string(rules->pool, name),
                                           .player = player,
                                           .kind = VALUE_COUNTER,
                                           .number = max_int(0, rules_clamp(to))});
}

void effect_note(struct rules *rules, int id, int player, const char *text)
{
    value_set(rules->state, (struct value){.holder = id,
                                           .name = NOTE_NAME,
                                           .player = player,
                                           .kind = VALUE_NOTE,
                                           .text = pool_string(rules->pool, text)});
}

void effect_run(struct rules *rules, const struct effect *effect, const struct node *steps, int you)
{
    struct frame frame = {.entry = effect->entry,
                          .name = effect->name,
                          .label = effect->label,
                          .player = you,
                          .for_team = rules->state->shared_turns && effect->kind == EFFECT_PLANE &&
                                      !string_equal(rules->step.verb, STEP_USE)};
    struct step context = {.frame = frame_open(rules->state, frame), .effect = effect->id};
    script_queue_in(rules, context, steps);
}

/* A trigger that begins with a condition tests it when it is set off as well (CR 603.4). */
static bool is_held_back(const struct rules *rules, const struct effect *effect,
                         const struct node *steps, int you)
{
    const struct node *first = node_length(steps) ? node_item(steps, 0) : NULL;
    const struct node *condition = place_step_main(first);
    struct scope scope = scope_of_effect(rules->content, rules->state, effect);
    scope.you = scope.subject = you;
    return condition && name_equal(place_step_verb(first), VERB_ONLY_IF) &&
           !scope_number(&scope, condition->text);
}

static void trigger(struct rules *rules, const struct effect *effect, const struct node *steps,
                    int you)
{
    if (!steps || is_held_back(rules, effect, steps, you))
        return;
    effect_run(rules, effect, steps, you);
    /* What sets off a trigger inside a row must not have deaths checked in the middle of it. */
    if (!rules->step.frame && rules->step.verb)
        agenda_queue(rules, (struct step){.verb = STEP_FINISH});
}

static void fire(struct rules *rules, const struct effect *effect, const char *event)
{
    trigger(rules, effect, node_get(terms_member(rules->content, effect, "when"), event),
            terms_you(rules->state, effect));
    const char *due = node_get_text(terms_member(rules->content, effect, "due"), event);
    if (due) {
        struct scope scope = scope_of_effect(rules->content, rules->state, effect);
        struct text text = {0};
        scope_expand(&scope, due, &text);
        effect_remind(rules, effect->name, text_string(&text));
        text_free(&text);
    }
}

void effect_fire(struct rules *rules, int id, const char *event)
{
    const struct effect *effect = state_effect(rules->state, id);
    if (effect)
        fire(rules, effect, event);
}

void effect_fire_all(struct rules *rules, const char *event)
{
    effect_fire_for(rules, event, ~0);
}
static bool is_of(const struct effect *effect, int players)
{
    return players == ~0 || (players & PLAYER_BIT(effect->owner));
}
void effect_fire_for(struct rules *rules, const char *event, int players)
{
    const struct effect *effect;
    for (int id = 0, last = rules->state->last_id;
         (effect = next_effect(rules->state, id, last));) {
        id = effect->id;
        if (is_of(effect, players))
            fire(rules, effect, event);
    }
    effect_list standing = {0};
    fact_list_standing(rules->content, rules->state, &standing);
    VEC_EACH (const struct effect, rule, &standing)
        if (is_of(rule, players))
            fire(rules, rule, event);
    VEC_FREE(&standing);
}

static const struct node *member_at(const struct rules *rules, const struct effect *effect,
                                    const struct node *moments, int from, enum phase phase,
                                    int players)
{
    for (int i = from; moments && i < moments->count; i++) {
        const struct timing *timing =
            terms_timing(rules->state, effect, moments->items[i].key, players);
        if (timing && timing->phase == phase)
            return &moments->items[i];
    }
    return NULL;
}

/* What nobody owns works for each who takes the step, but a plane for them together (CR 901.12c).
 */
static struct lineup triggered_for(const struct state *state, const struct effect *effect,
                                   const char *key, int players)
{
    struct lineup each = seats_in_turn_order(state, state->active, players & state_living(state));
    if (effect->owner || !each.count)
        return (struct lineup){{terms_you(state, effect)}, 1};
    if (effect->kind == EFFECT_PLANE || string_starts_with(key, EVERY_TURN))
        each.count = 1;
    return each;
}

static bool fire_at_phase(struct rules *rules, struct effect *effect, enum phase phase, int players)
{
    const struct node *when = terms_member(rules->content, effect, "when");
    const struct node *due = terms_member(rules->content, effect, "due");

    int next = 0;
    for (const struct node *steps;
         (steps = member_at(rules, effect, when, next, phase, players));) {
        struct lineup yous = triggered_for(rules->state, effect, steps->key, players);
        for (int i = 0; i < yous.count; i++)
            trigger(rules, effect, steps, yous.at[i]);
        next = (int)(steps - when->items) + 1;
    }
    if (effect->until == UNTIL_DUE && (next || member_at(rules, effect, due, 0, phase, players)))
        effect->until = UNTIL_END_OF_TURN;
    return next > 0;
}

void effect_fire_standing(struct rules *rules, enum phase phase, int players)
{
    effect_list standing = {0};
    fact_list_standing(rules->content, rules->state, &standing);
    VEC_EACH (struct effect, rule, &standing)
        fire_at_phase(rules, rule, phase, players);
    VEC_FREE(&standing);
}

void effect_fire_phase(struct rules *rules, enum phase phase, int players)
{
    VEC_EACH (struct effect, effect, &rules->state->effects)
        fire_at_phase(rules, effect, phase, players);
    effect_fire_standing(rules, phase, players);
}

bool effect_fire_next_end(struct rules *rules)
{
    struct state *state = rules->state;
    VEC_EACH (struct effect, effect, &state->effects) {
        const struct value *last = value_find(state, effect->id, LAST_END_NAME, 0);
        if ((!last || last->number != state->turn) &&
            fire_at_phase(rules, effect, PHASE_END, seats_sharing_turn(state, state->active))) {
            value_set(
                state,
                (struct value){.holder = effect->id, .name = LAST_END_NAME, .number = state->turn});
            return true;
        }
    }
    return false;
}

void effect_queue_use(struct rules *rules, int id, int action, int user, int times)
{
    agenda_queue(
        rules,
        (struct step){
            .verb = STEP_USE, .effect = id, .player = user, .number = action, .count = times});
}

static void use(struct rules *rules)
{
    struct step *step = &rules->step;
    const struct effect *effect = state_effect(rules->state, step->effect);
    if (!effect)
        return;
    effect_run(rules, effect,
               options_steps(terms_member(rules->content, effect, "uses"), step->number),
               step->player);
    if (--step->count > 0)
        agenda_requeue(rules);
}

const struct verb effect_steps[] = {
    {STEP_USE, use},
    {0},
};
