#include "play/commands/slips.h"

#include "game/codec/fields.h"
#include "play/commands/rewind.h"
#include "rules/table/amend.h"

static const char *const entries[] = {"move", "damage",    "lose", "gain", "pay",
                                      "life", "commander", "add",  NULL};
enum { MOVE_IN_ENTRIES };

/* An entry as it stands: where it was first made, and who it has been moved to, or 0. */
struct slip {
    int record;
    int player;
    struct state before;
};

bool command_can_retract(const struct history *history, const struct state *state, int record)
{
    const struct record *found = history_record(history, record);
    VEC_EACH (const struct number_item, retracted, &state->retracted)
        if (retracted->number == record)
            return false;
    return found && !found->undone && !found->taken_back &&
           rewind_command_in(history, record, entries) >= 0;
}

/* From a move to the record that it moved. The newest move says who has the entry. */
static bool follow_move(const struct history *history, struct slip *slip)
{
    struct words words = {0};
    long long moved = 0;
    int first = rewind_split(history, slip->record, &words);
    bool followed = first + 2 < words.list.count &&
                    string_to_number(words.list.at[first + 1].text, &moved) && moved > 1 &&
                    moved < slip->record;
    if (followed) {
        slip->record = (int)moved;
        if (!slip->player)
            slip->player = call_find_player(&slip->before, words.list.at[first + 2].text);
    }
    words_free(&words);
    return followed;
}

static bool find_entry(const struct call *call, struct slip *slip)
{
    const struct history *history = call->attempt->history;
    for (;;) {
        state_free(&slip->before);
        state_copy(&slip->before, call->state);
        if (!rewind_state(history, slip->record, &slip->before, call->rules->pool))
            return false;
        int kind = rewind_command_in(history, slip->record, entries);
        if (kind != MOVE_IN_ENTRIES)
            return kind >= 0;
        if (!follow_move(history, slip))
            return false;
    }
}

/* Makes the entry again under the rules of its time, for that player if it is not 0. */
static bool make_again(const struct call *call, const struct slip *slip, int player,
                       struct state *state)
{
    struct words words = {0};
    struct text line = {0};
    log_list log = {0};
    int first = rewind_split(call->attempt->history, slip->record, &words);
    for (int i = 0; i < words.list.count; i++)
        words_add(&line,
                  player && i == first + 1 ? state_name(state, player) : words.list.at[i].text);
    struct rules rules = {call->rules->content, state, call->rules->pool, &log, call->rules->error};
    bool made = call_line(call->attempt, &rules, text_string(&line));
    rules_finish(&rules);
    VEC_FREE(&log);
    text_free(&line);
    words_free(&words);
    return made;
}

static void log_amendment(const struct call *call, const struct slip *slip, int to)
{
    const struct record *record = history_record(call->attempt->history, slip->record);
    const char *entry = record->line_count
                            ? history_line(call->attempt->history, record->first_line)->text
                            : record->command;
    if (to)
        rules_log(call->rules, LOG_WARNING, to, "moved to %s: %s", state_name(call->state, to),
                  entry);
    else
        rules_log(call->rules, LOG_WARNING, 0, "taken back: %s", entry);
}

/* Gives the entry to another player, or with 0 to nobody. */
static bool amend(struct call *call, int record, int to)
{
    struct slip slip = {.record = record};
    struct state was;
    struct state should_be;
    bool done = find_entry(call, &slip) ||
                call_refuse(call, "the game cannot be wound back that far; correct it by hand");
    state_copy(&was, &slip.before);
    state_copy(&should_be, &slip.before);
    done = done && make_again(call, &slip, slip.player, &was) &&
           (!to || make_again(call, &slip, to, &should_be));
    if (done)
        log_amendment(call, &slip, to);
    done = done && amend_players(call->rules, &was, &should_be);
    VEC_ADD(&call->state->retracted)->number = record;
    state_free(&slip.before);
    state_free(&was);
    state_free(&should_be);
    return done || call_blame(call, call->next - 1);
}

static bool read_record(struct call *call, int *record)
{
    return call_number(call, 1, AMOUNT_LIMIT, record) &&
           (command_can_retract(call->attempt->history, call->state, *record) ||
            call_refuse(
                call,
                "record %d is no life or counter entry that still stands; pick one from the log",
                *record));
}

bool slips_retract(struct call *call)
{
    int record;
    return read_record(call, &record) && call_done(call) && amend(call, record, 0);
}

bool slips_move(struct call *call)
{
    int record;
    int player;
    return read_record(call, &record) && call_living_player(call, &player) && call_done(call) &&
           amend(call, record, player);
}
