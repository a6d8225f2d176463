/* Commands that take things back. */
#include "base/name.h"
#include "game/codec/fields.h"
#include "play/commands/rewind.h"
#include "play/commands/slips.h"
#include "rules/table/house.h"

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

/* The same roll without the result that was entered for it. */
static void add_roll_again(const struct call *call, int record, struct text *line)
{
    struct words words = {0};
    int first = rewind_split(call->attempt->history, record, &words);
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
    bool is_extra = rewind_is_extra_roll(call->attempt->history, record);
    add_roll_again(call, record, &line);
    bool is_real = call_has_more(call);
    if (is_real)
        words_add(&line, call_word(call, "a result"));
    bool done = call_done(call) && rewind_keeping_dice(call, record);
    rules_log(call->rules, LOG_WARNING, 0, "the last roll is taken back and made again");
    /* With real dice and no result yet, all but an extra roll are simply there to be made. */
    if (done && (is_real || is_extra || !house_is(call->state, "dice", "real")))
        done = call_line(call->attempt, call->rules, text_string(&line)) ||
               call_blame(call, call->next - 1);
    text_free(&line);
    return done;
}

#define GROUP "Slips"

const struct command history_commands[] = {
    {"undo", "", GROUP, "Take back the last command", NULL, undo},
    {"redo", "", GROUP, "Bring back what was undone", NULL, redo},
    {"reroll", "[N]", GROUP, "Take back the last roll and make it with fresh dice", NULL, reroll},
    {"retract", "RECORD", GROUP, "Take back an earlier entry, and nothing else", NULL,
     slips_retract},
    {"move", "RECORD P", GROUP, "Move an entry to the right player", NULL, slips_move},
    {0},
};
