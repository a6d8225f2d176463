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

static int legal_targets(const struct rules *rules, int players, bool targeted)
{
    players &= ~modifier_players(rules->content, rules->state, MOD_PHASED_OUT, NULL);
    if (!targeted)
        return players;
    int hexproof = modifier_players(rules->content, rules->state, MOD_HEXPROOF, NULL);
    return players & ~(hexproof & ~script_players(rules, "by", "you"));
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
        state_is_living(rules->state, effect_you(rules->state, master)))
        return effect_you(rules->state, master);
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

typedef bool question(struct rules *rules, int player, int asked, const int *usual, int *answer);

static bool put_number(struct rules *rules, int player, int asked, const int *usual, int *answer)
{
    int lowest = 0;
    int highest = AMOUNT_LIMIT;
    if (!script_amount(rules, "min", player, &lowest) ||
        !script_amount(rules, "max", player, &highest))
        return false;
    return ask_number(rules, asked, script_text(rules, "question", "How many?"), lowest,
                      max_int(lowest, highest), usual, answer);
}

static bool put_yes_no(struct rules *rules, int player, int asked, const int *usual, int *answer)
{
    (void)player;
    return ask_yes_no(rules, asked, script_text(rules, "question", "Yes or no?"), usual, answer);
}

/* With "each", the step first becomes a step for each player, marked by its flag. */
static void ask_of_players(struct rules *rules, question *put)
{
    if (script_key(rules, "each") && !rules->step.flag) {
        struct lineup each = script_lineup(rules, "each", "all");
        value_forget(rules->state, rules->step.frame, script_word(rules, "name"));
        for (int i = 0; i < each.count; i++) {
            rules->step.player = each.at[i];
            rules->step.flag = true;
            agenda_requeue(rules);
        }
        return;
    }
    int player = rules->step.flag ? rules->step.player : script_lineup(rules, "of", "you").at[0];
    int asked = player == script_you(rules) && !rules->step.flag ? script_chooser(rules) : player;
    int usual = 0;
    int answer = 0;
    if (state_is_living(rules->state, player) &&
        (!script_amount(rules, "default", player, &usual) ||
         !put(rules, player, asked, script_key(rules, "default") ? &usual : NULL, &answer)))
        return;
    script_save(rules, script_word(rules, "name"),
                (struct value){.player = rules->step.flag ? player : 0, .number = answer});
}

static void ask(struct rules *rules)
{
    ask_of_players(rules, put_number);
}

static void confirm(struct rules *rules)
{
    ask_of_players(rules, put_yes_no);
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
        const char *text = rules_string(rules, "%s %s's share of the %d left?",
                                        script_text(rules, "question", "Divide it."),
                                        rules_name(rules, among.at[i]), left);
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

/* Fills in the options with the most votes, in order, and gives their number. */
static int leaders_of(const int *ballots, int voters, int options, int *leaders)
{
    int count = 0;
    for (int place = 1, most = 1; place <= options; place++) {
        int votes = 0;
        for (int i = 0; i < voters; i++)
            votes += ballots[i] == place;
        if (votes > most)
            count = 0;
        most = max_int(most, votes);
        if (votes == most)
            leaders[count++] = place;
    }
    return count;
}

static void vote(struct rules *rules)
{
    const struct node *options = script_key(rules, "options");
    struct scope scope = script_scope(rules);
    struct lineup voters = seats_in_turn_order(rules->state, scope.you, scope_everybody(&scope));
    int ballots[MOST_PLAYERS] = {0};
    int leaders[MOST_PLAYERS] = {0};
    for (int i = 0; i < voters.count; i++)
        if (!options_ask(rules, options, voters.at[i], script_text(rules, "question", "Your vote?"),
                         i ? ballots[i - 1] : 0, &ballots[i]))
            return;
    int tied = leaders_of(ballots, voters.count, node_length(options), leaders);
    int face = 1;
    if (!tied || (tied > 1 && !chance_die(rules, voters.at[0], tied, "to break the tie", &face)))
        return;
    const char *winner = options_label(rules, options, leaders[face - 1]);
    rules_log(rules, LOG_NOTE, 0, "%s %s",
              tied > 1 ? "the vote is tied, and the dice say" : "the vote goes to",
              winner ? winner : "");
    effect_note(rules, rules->step.effect, 0, winner);
    value_set(rules->state,
              (struct value){.holder = rules->step.effect,
                             .name = pool_string(rules->pool, script_word(rules, "name")),
                             .number = leaders[face - 1],
                             .text = winner});
    take_option(rules, options, leaders[face - 1]);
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
               {"question", TAKES_TEXT}, {"name", SAVES_NUMBER}, {"default", TAKES_AMOUNT})},
    {"vote", vote,
     VERB_KEYS({"options", TAKES_OPTIONS, REQUIRED}, {"question", TAKES_TEXT},
               {"name", SAVES_NUMBER})},
    {0},
};
