/* Planechase: a planeswalk leads to the top card of the deck. */
#include "rules/engine/agenda.h"
#include "rules/engine/verb.h"
#include "rules/view/view.h"
#include "variants/planar/walk.h"

#define STEP_FIRST_PLANE "walk:first"
#define STEP_NEXT_PLANE "walk:turn-up"

static void start(struct rules *rules)
{
    agenda_queue(rules, (struct step){.verb = STEP_FIRST_PLANE});
}

static void turn_up_first(struct rules *rules)
{
    struct draw draw;
    if (!deck_draw(rules, &walk_deck, 1, true, &draw))
        return;
    for (int i = 0; i < draw.count; i++) {
        if (!walk_is_plane(rules->state, draw.cards[i])) {
            pile_put_away(rules->state, draw.cards[i]);
            continue;
        }
        rules_log(rules, LOG_PLANAR, 0, "the game starts on %s",
                  state_card(rules->state, draw.cards[i])->name);
        deck_lay_out(rules, &walk_deck, draw.cards[i], 0);
    }
    if (draw.count && !deck_face_up(rules->state, &walk_deck))
        rules_log(rules, LOG_WARNING, 0, "the planar deck has no plane to start on");
}

static void walk(struct rules *rules, int walker, int planes, bool stay)
{
    if (!stay)
        agenda_queue(rules, (struct step){.verb = STEP_LEAVE});
    agenda_queue(rules, (struct step){.verb = STEP_NEXT_PLANE, .player = walker, .count = planes});
}

static void turn_up(struct rules *rules)
{
    int planes = rules->step.count;
    struct draw draw;
    if (!deck_draw(rules, &walk_deck, max_int(1, planes), planes > 0, &draw))
        return;
    if (!draw.count)
        rules_log(rules, LOG_WARNING, 0, "the planar deck is empty");
    for (int i = 0; i < draw.count; i++) {
        if (planes && !walk_is_plane(rules->state, draw.cards[i]))
            pile_put_away(rules->state, draw.cards[i]);
        else
            walk_arrive(rules, rules->step.player, draw.cards[i]);
    }
}

static void show(const struct content *content, const struct state *state, struct view *view)
{
    (void)content;
    (void)state;
    view->board = BOARD_ONE_PLANE;
}

const struct variant planechase_variant = {
    .name = "planechase",
    .title = "Planechase",
    .text = "A deck of planes and phenomena, and the planar die.",
    .base = &planes_variant,
    .is_extensible = true,
    .decks = (const struct deck[]){{PLANAR_DECK}, {0}},
    .verbs = VERBS({STEP_FIRST_PLANE, turn_up_first}, {STEP_NEXT_PLANE, turn_up}),
    .start = start,
    .walk = walk,
    .show = show,
};
