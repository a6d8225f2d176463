/* Commands that take things back. */
#include "base/name.h"
#include "game/fields.h"
#include "play/commands/rewind.h"
#include "rules/house.h"
#include "rules/life.h"

static const char *const entries[] = {"damage", "lose",      "gain", "pay",
                                      "life",   "commander", "add",  NULL};

static bool undo(struct call *call)
{
    call->attempt->outcome = OUTCOME_UNDO;
    return call_done(call) &&
           (history_latest(call->attempt->history) > 1 ||
            call_refuse(call, "there is nothing to undo; the game has just begun"));
}

static bool redo(struct call *call)
{
    call->attempt->outcome = OUTCOME_REDO;
    return call_done(call) &&
           (history_redoable(call->attempt->history) ||
            call_refuse(call, "there is nothing to redo; it only follows an undo"));
}

/* Splits a record's command, and gives the place of its name, after any "force". */
static int split_record(const struct call *call, int record, struct words *words)
{
    struct error ignored;
    int first = 0;
    words_split(history_record(call->attempt->history, record)->command, words, &ignored);
    while (first < words->list.count && name_equal(words->list.at[first].text, "force"))
        first++;
    return first;
}

/* The same roll without the result that was entered for it. */
static void add_roll_again(const struct call *call, int record, struct text *line)
{
    struct words words = {0};
    int first = split_record(call, record, &words);
    for (int i = 0; i < words.list.count; i++) {
        const char *word = words.list.at[i].text;
        if (i <= first || name_equal(word, "on") || name_equal(word, "free") ||
            name_equal(words.list.at[i - 1].text, "on"))
            words_add(line, word);
    }
    words_free(&words);
}

static bool rewind_keeping_dice(struct call *call, int record)
{
    struct state now;
    state_copy(&now, call->state);
    bool rewound = rewind_call(call, record);
    call->state->streams.count = 0;
    VEC_EACH (const struct stream, stream, &now.streams)
        *VEC_ADD(&call->state->streams) = *stream;
    state_free(&now);
    return rewound;
}

static bool reroll(struct call *call)
{
    static const char *const rolls[] = {"roll", "planar", NULL};
    static const char *const sequels[] = {"answer", "pass",   "fork", "counter",
                                          "tune",   "reroll", NULL};
    int record = rewind_find(call->attempt->history, rolls, sequels);
    if (!record)
        return call_refuse(call, "the last thing done was not a roll; undo back to the roll first");
    struct text line = {0};
    add_roll_again(call, record, &line);
    bool is_real = call_has_more(call);
    if (is_real)
        words_add(&line, call_word(call, "a result"));
    bool done = call_done(call) && rewind_keeping_dice(call, record);
    rules_log(call->rules, LOG_WARNING, 0, "the last roll is taken back and made again");
    /* With real dice and no result yet, the roll is simply there to be made. */
    if (done && (is_real || !house_is(call->state, "dice", "real")))
        done = call_line(call->attempt, call->rules, text_string(&line)) ||
               call_blame(call, call->next - 1);
    text_free(&line);
    return done;
}

bool command_can_retract(const struct history *history, const struct state *state, int record)
{
    const struct record *found = history_record(history, record);
    VEC_EACH (const struct number_item, retracted, &state->retracted)
        if (retracted->number == record)
            return false;
    return found && !found->undone && !found->taken_back &&
           rewind_command_in(history, record, entries) >= 0;
}

/* Makes the entry again on the state it was made on, to see what it did and nothing that followed.
 */
static bool replay_entry(struct call *call, int record, struct state *before, struct state *after)
{
    const struct history *history = call->attempt->history;
    log_list log = {0};
    struct error ignored;
    struct rules rules = {call->rules->content, after, call->rules->pool, &log, &ignored};
    state_copy(before, call->state);
    bool replayed = rewind_state(history, record, before, rules.pool);
    state_copy(after, before);
    replayed =
        replayed && call_line(call->attempt, &rules, history_record(history, record)->command);
    rules_finish(&rules);
    VEC_FREE(&log);
    return replayed;
}

static bool take_back(struct call *call, int record)
{
    if (!command_can_retract(call->attempt->history, call->state, record))
        return call_refuse(call,
                           "record %d is no life or counter entry that still stands; "
                           "pick one from the log",
                           record);
    struct state before;
    struct state after;
    bool replayed = replay_entry(call, record, &before, &after);
    if (replayed) {
        rules_log(call->rules, LOG_WARNING, 0, "taken back: %s",
                  history_record(call->attempt->history, record)->command);
        life_take_back(call->rules, &before, &after);
        VEC_ADD(&call->state->retracted)->number = record;
    }
    state_free(&before);
    state_free(&after);
    return replayed ||
           call_refuse(call, "that entry cannot be worked out again; correct it by hand");
}

static bool retract(struct call *call)
{
    int record;
    return call_number(call, 1, AMOUNT_LIMIT, &record) && take_back(call, record) &&
           call_done(call);
}

static bool move(struct call *call)
{
    int record;
    int player;
    if (!call_number(call, 1, AMOUNT_LIMIT, &record) || !take_back(call, record) ||
        !call_living_player(call, &player) || !call_done(call))
        return false;
    struct words words = {0};
    struct text line = {0};
    int first = split_record(call, record, &words);
    for (int i = 0; i < words.list.count; i++)
        words_add(&line, i == first + 1 ? state_name(call->state, player) : words.list.at[i].text);
    bool moved = call_line(call->attempt, call->rules, text_string(&line));
    text_free(&line);
    words_free(&words);
    return moved || call_blame(call, call->next - 1);
}

#define GROUP "Slips"

const struct command history_commands[] = {
    {"undo", "", GROUP, "Take back the last command", NULL, undo},
    {"redo", "", GROUP, "Bring back what was undone", NULL, redo},
    {"reroll", "[N]", GROUP, "Take back the last roll and make it with fresh dice", NULL, reroll},
    {"retract", "RECORD", GROUP, "Take back an earlier life or counter entry, and nothing else",
     NULL, retract},
    {"move", "RECORD P", GROUP, "Move such an entry to the right player", NULL, move},
    {0},
};
