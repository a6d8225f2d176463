/* The verbs that ask the table. */
#include "rules/engine/agenda.h"
#include "rules/engine/ask.h"
#include "rules/engine/chance.h"
#include "rules/engine/frame.h"
#include "rules/engine/verb.h"
#include "rules/script/options.h"
#include "rules/script/script.h"
#include "rules/table/effect.h"
#include "rules/table/modifier.h"
#include "rules/table/poll.h"

static int legal_targets(const struct rules *rules, int players, bool targeted)
{
    players &= ~modifier_players(rules->content, rules->state, MOD_PHASED_OUT, NULL);
    if (!targeted)
        return players;
    int hexproof = modifier_players(rules->content, rules->state, MOD_HEXPROOF, NULL);
    int aimer = script_lineup(rules, "by", "you").at[0];
    return players & ~(hexproof & seats_opponents(rules->state, aimer));
}

static int picker(const struct rules *rules, bool targeted)
{
    const struct frame *frame = state_frame(rules->state, rules->step.frame);
    const struct frame *parent = frame ? state_frame(rules->state, frame->parent) : NULL;
    /* A row that an effect casts, with no dice rolled for it, is a spell. */
    bool is_roll = frame && frame->kind != FRAME_SCRIPT &&
                   (frame->owed_on || !parent || parent->kind != FRAME_SCRIPT);
    const struct effect *master = modifier_newest(rules->content, rules->state, MOD_PICKS_TARGETS);
    if (targeted && is_roll && master &&
        state_is_living(rules->state, terms_you(rules->state, master)))
        return terms_you(rules->state, master);
    return script_decider(rules, "by");
}

/* The words for the answer none, or NULL if it is not allowed. */
static const char *none_label(struct rules *rules)
{
    if (!script_truth(rules, "or-none", script_word(rules, "or-none") != NULL))
        return NULL;
    return script_truth(rules, "or-none", false) ? "not a player"
                                                 : script_text(rules, "or-none", "");
}

static bool pick_one(struct rules *rules, int legal, int already, bool several, int *picked)
{
    const char *none = none_label(rules);
    *picked = 0;
    if (script_truth(rules, "random", false))
        return chance_player(rules, legal, "for a player", picked);
    ask_begin(rules, QUESTION_PLAYER, picker(rules, script_truth(rules, "targeted", true)), "%s%s",
              script_text(rules, "question", "Which player?"), already ? " Anybody else?" : "");
    ask_offer_players(rules, legal);
    if (none || several)
        ask_offer_none(rules, none ? none : "nobody more");
    if (already)
        ask_default(rules, 0);
    else if (script_key(rules, "default"))
        ask_default(rules, script_lineup(rules, "default", "nobody").at[0]);
    return ask_answer(rules, picked);
}

static void pick(struct rules *rules)
{
    int legal = legal_targets(rules, script_players(rules, "from", "all"),
                              script_truth(rules, "targeted", true)) &
                ~script_players(rules, "except", "nobody");
    int most = 1;
    int picked = 0;
    if (!script_amount(rules, "up-to", 0, &most))
        return;
    for (int one = 1; one && players_count(picked) < most; picked |= PLAYER_BIT(one))
        if (!pick_one(rules, legal & ~picked, picked, script_key(rules, "up-to") != NULL, &one))
            return;
    if (picked && script_truth(rules, "random", false)) {
        struct text names = {0};
        rules_add_names(rules->state, picked, &names);
        rules_log(rules, LOG_DICE, 0, "the dice pick %s", rules_keep(rules, &names));
    }
    script_save(rules, script_word(rules, "name"),
                (struct value){.kind = VALUE_PLAYERS, .number = picked});
}

struct bounds {
    int usual, lowest, highest;
};

static bool read_bounds(struct rules *rules, int player, struct bounds *bounds)
{
    bool quietly = rules->step.flag;
    *bounds = (struct bounds){.highest = AMOUNT_LIMIT};
    return script_amount_of(rules, "default", player, quietly, &bounds->usual) &&
           script_amount_of(rules, "min", player, quietly, &bounds->lowest) &&
           script_amount_of(rules, "max", player, quietly, &bounds->highest);
}

static bool put_question(struct rules *rules, bool is_number, int player, int asked, int *answer)
{
    struct bounds bounds;
    if (!read_bounds(rules, player, &bounds))
        return false;
    const int *usual = script_key(rules, "default") ? &bounds.usual : NULL;
    if (!is_number)
        return ask_yes_no(rules, asked, script_text(rules, "question", "Yes or no?"), usual,
                          answer);
    return ask_number(rules, asked, script_text(rules, "question", "How many?"), bounds.lowest,
                      max_int(bounds.lowest, bounds.highest), usual, answer);
}

/* Any dice are rolled once. Then the step becomes a step for each player, marked by its flag. */
static void ask_each(struct rules *rules)
{
    struct lineup each = script_lineup(rules, "each", "all");
    struct bounds bounds;
    if (!read_bounds(rules, 0, &bounds))
        return;
    value_forget(rules->state, rules->step.frame, script_word(rules, "name"));
    struct step one = rules->step;
    one.memo = agenda_memo(rules);
    one.flag = true;
    for (int i = 0; i < each.count; i++) {
        one.player = each.at[i];
        agenda_queue(rules, one);
    }
}

static void ask_of_players(struct rules *rules, bool is_number)
{
    if (script_key(rules, "each") && !rules->step.flag) {
        ask_each(rules);
        return;
    }
    int player = rules->step.flag ? rules->step.player : script_lineup(rules, "of", "you").at[0];
    int asked = player == script_you(rules) && !rules->step.flag ? script_chooser(rules) : player;
    int answer = 0;
    if (state_is_living(rules->state, player) &&
        !put_question(rules, is_number, player, asked, &answer))
        return;
    script_save(rules, script_word(rules, "name"),
                (struct value){.player = rules->step.flag ? player : 0, .number = answer});
}

static void ask(struct rules *rules)
{
    ask_of_players(rules, true);
}

static void confirm(struct rules *rules)
{
    ask_of_players(rules, false);
}

static void divide(struct rules *rules)
{
    bool targeted = script_truth(rules, "targeted", false);
    struct lineup among =
        seats_in_turn_order(rules->state, script_you(rules),
                            legal_targets(rules, script_players(rules, "among", "all"), targeted));
    int shares[MOST_PLAYERS + 1] = {0};
    int left = 0;
    if (!script_amount(rules, "amount", 0, &left))
        return;
    for (int i = 0; i < among.count && left > 0; i++) {
        bool takes_rest = i == among.count - 1 && !script_truth(rules, "or-none", false);
        const char *text = rules_string(rules, "%s How much of the %d left goes to %s?",
                                        script_text(rules, "question", "Divide it."), left,
                                        rules_name(rules, among.at[i]));
        int *share = &shares[among.at[i]];
        if (!ask_number(rules, picker(rules, targeted), text, takes_rest ? left : 0, left,
                        &(int){0}, share))
            return;
        left -= *share;
    }
    value_forget(rules->state, rules->step.frame, script_word(rules, "name"));
    for (int player = 1; player <= rules->state->players.count; player++)
        script_save(rules, script_word(rules, "name"),
                    (struct value){.player = player, .number = shares[player]});
}

static void take_option(struct rules *rules, const struct node *options, int place)
{
    script_save(rules, script_word(rules, "name"),
                (struct value){.number = place, .text = options_label(rules, options, place)});
    options_queue(rules, options, place);
}

static void choose(struct rules *rules)
{
    const struct node *options = script_key(rules, "options");
    int chooser = script_decider(rules, "by");
    int usual = 0;
    int place = 0;
    if (!script_amount(rules, "default", 0, &usual) ||
        !options_ask(rules, options, chooser, script_text(rules, "question", "Choose one"), usual,
                     &place))
        return;
    options_log(rules, options, place, chooser);
    take_option(rules, options, place);
}

static void vote(struct rules *rules)
{
    const struct node *options = script_key(rules, "options");
    string_list labels = {0};
    int place = 0;
    for (int i = 1; i <= node_length(options); i++)
        *VEC_ADD(&labels) =
            options_is_open(rules, options, i) ? options_label(rules, options, i) : NULL;
    if (poll_take(rules, script_text(rules, "question", "Your vote?"), &labels, &place) && place) {
        value_set(rules->state,
                  (struct value){.holder = rules->step.effect,
                                 .name = pool_string(rules->pool, script_word(rules, "name")),
                                 .number = place,
                                 .text = options_label(rules, options, place)});
        take_option(rules, options, place);
    }
    VEC_FREE(&labels);
}

const struct verb question_verbs[] = {
    {"pick", pick,
     VERB_KEYS({"name", SAVES_PLAYERS, REQUIRED}, {"from", TAKES_PLAYERS},
               {"except", TAKES_PLAYERS}, {"or-none", TAKES_TEXT}, {"up-to", TAKES_AMOUNT},
               {"by", TAKES_PLAYERS}, {"question", TAKES_TEXT}, {"default", TAKES_PLAYERS},
               {"targeted", TAKES_TRUTH}, {"random", TAKES_TRUTH})},
    {"ask", ask,
     VERB_KEYS({"question", TAKES_TEXT, REQUIRED}, {"name", SAVES_NUMBER, REQUIRED},
               {"of", TAKES_PLAYERS}, {"each", TAKES_PLAYERS}, {"min", TAKES_AMOUNT},
               {"max", TAKES_AMOUNT}, {"default", TAKES_AMOUNT})},
    {"confirm", confirm,
     VERB_KEYS({"question", TAKES_TEXT, REQUIRED}, {"name", SAVES_NUMBER, REQUIRED},
               {"of", TAKES_PLAYERS}, {"each", TAKES_PLAYERS}, {"default", TAKES_AMOUNT})},
    {"divide", divide,
     VERB_KEYS({"amount", TAKES_AMOUNT, REQUIRED}, {"name", SAVES_NUMBER, REQUIRED},
               {"among", TAKES_PLAYERS}, {"or-none", TAKES_TRUTH}, {"question", TAKES_TEXT},
               {"targeted", TAKES_TRUTH})},
    {"choose", choose,
     VERB_KEYS({"options", TAKES_OPTIONS, REQUIRED}, {"by", TAKES_PLAYERS},
               {"question", TAKES_TEXT}, {"name", SAVES_NUMBER}, {"default", TAKES_AMOUNT},
               {"keep-numbers", TAKES_TRUTH})},
    {"vote", vote,
     VERB_KEYS({"options", TAKES_OPTIONS, REQUIRED}, {"question", TAKES_TEXT},
               {"name", SAVES_NUMBER})},
    {0},
};
