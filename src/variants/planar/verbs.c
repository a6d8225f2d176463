/* The verbs for planes and the planar deck. */
#include "game/setup.h"
#include "rules/decks/deck.h"
#include "rules/engine/ask.h"
#include "rules/engine/verb.h"
#include "rules/script/script.h"
#include "variants/planar/walk.h"

static bool has_deck(const struct rules *rules)
{
    return state_has_variant(rules->state, VARIANT_PLANECHASE);
}

static void planeswalk(struct rules *rules)
{
    int planes = 0;
    if (script_amount(rules, "planes", 0, &planes))
        walk_queue(rules, script_you(rules), max_int(0, planes),
                   script_truth(rules, "stay", false));
}

static void pick_next_plane(struct rules *rules)
{
    int among = 1;
    struct draw draw;
    if (!has_deck(rules) || deck_is_real(rules->state) ||
        !script_amount(rules, "among", 0, &among) ||
        !deck_draw(rules, DECK_PLANAR, among, true, &draw))
        return;
    ask_begin(rules, QUESTION_OPTION, script_chooser(rules), "Which plane goes on top?");
    for (int i = 0; i < draw.count; i++)
        if (state_card(rules->state, draw.cards[i])->type == CARD_PLANE)
            deck_offer(rules, draw.cards[i]);
    int chosen = 0;
    if (!ask_answer(rules, &chosen))
        return;
    deck_jumble(rules, draw.cards, draw.count);
    if (chosen)
        deck_put_on_top(rules->state, chosen);
}

static void borrow_chaos(struct rules *rules)
{
    bool planes_only = !script_key(rules, "cards");
    int count = 1;
    struct draw draw;
    if (!has_deck(rules) || !script_amount(rules, planes_only ? "planes" : "cards", 0, &count) ||
        !deck_draw(rules, DECK_PLANAR, count, planes_only, &draw))
        return;
    for (int i = 0; i < draw.count; i++) {
        /* Out of the deck until the abilities are done, so that they cannot reveal each other. */
        deck_put_away(rules->state, draw.cards[i]);
        state_card(rules->state, draw.cards[i])->zone = ZONE_REVEALED;
        walk_run_chaos(rules, draw.cards[i], 0);
    }
}

static void scry_plane(struct rules *rules)
{
    struct draw draw;
    if (!has_deck(rules) || deck_is_real(rules->state) ||
        !deck_draw(rules, DECK_PLANAR, 1, false, &draw) || !draw.count)
        return;
    const char *name = state_card(rules->state, draw.cards[0])->name;
    int yes = false;
    if (!ask_yes_no(rules, script_chooser(rules),
                    rules_string(rules, "The top card is %s. Put it on the bottom?", name), &yes,
                    &yes))
        return;
    if (yes)
        deck_put_away(rules->state, draw.cards[0]);
    rules_log(rules, LOG_PLANAR, script_you(rules), "%s %s", name,
              yes ? "goes to the bottom" : "stays on top");
}

const struct verb plane_verbs[] = {
    {"chaos-ensues", walk_chaos_ensues, NO_KEYS},
    {"planeswalk", planeswalk, VERB_KEYS({"planes", TAKES_AMOUNT}, {"stay", TAKES_TRUTH})},
    {"pick-next-plane", pick_next_plane, VERB_KEYS({"among", TAKES_AMOUNT, REQUIRED})},
    {"borrow-chaos", borrow_chaos, VERB_KEYS({"cards", TAKES_AMOUNT}, {"planes", TAKES_AMOUNT})},
    {"scry-plane", scry_plane, NO_KEYS},
    {0},
};
