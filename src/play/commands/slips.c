#include "play/commands/slips.h"

#include "game/codec/fields.h"
#include "play/commands/replay.h"
#include "play/commands/rewind.h"
#include "rules/view/view.h"

static const char *const mendings[] = {"retract", "move", NULL};

/* What a retract or a move does to an entry. */
struct edit {
    int record;
    int player; /* who it goes to; 0 takes it back */
};

/* Newest first. */
typedef VEC(struct edit) edit_list;

static bool is_retracted(const struct state *state, int record)
{
    VEC_EACH (const struct number_item, retracted, &state->retracted)
        if (retracted->number == record)
            return true;
    return false;
}

/* Every aid is one. */
static bool is_entry(const struct history *history, int record)
{
    static const char *const entries[] = {"damage",     "lose", "gain", "pay", "life",
                                          "commander",  "add",  "cast", "tax", "monarch",
                                          "initiative", "move", NULL};
    struct words words = {0};
    int first = rewind_split(history, record, &words);
    bool is_aid = first < words.list.count && !command_find(words.list.at[first].text);
    words_free(&words);
    return is_aid || rewind_command_in(history, record, entries) >= 0;
}

bool command_can_retract(const struct history *history, const struct state *state, int record)
{
    const struct record *found = history_record(history, record);
    return found && !found->undone && !found->taken_back && !is_retracted(state, record) &&
           is_entry(history, record);
}

/* A move stands for the entry that it moved, so what was done to the one is done to the other. */
static void follow_mending(const struct history *history, int record, const struct state *then,
                           edit_list *edits)
{
    struct words words = {0};
    long long target = 0;
    int first = rewind_split(history, record, &words);
    struct edit edit = {0};
    if (first + 1 < words.list.count && string_to_number(words.list.at[first + 1].text, &target))
        edit.record = target > 1 && target < record ? (int)target : record;
    if (first + 2 < words.list.count)
        edit.player = call_find_player(then, words.list.at[first + 2].text);
    VEC_EACH (struct edit, later, edits)
        later->record = later->record == record ? edit.record : later->record;
    *VEC_ADD(edits) = edit;
    words_free(&words);
}

/* The record's command after the edits from that place on; NULL if it is taken back. */
static const char *edited(const struct call *call, int record, const struct state *then,
                          const edit_list *edits, int newest)
{
    const struct history *history = call->attempt->history;
    while (newest < edits->count && edits->at[newest].record != record)
        newest++;
    if (newest == edits->count)
        return is_retracted(call->state, record) && !is_entry(history, record)
                   ? NULL
                   : history_record(history, record)->command;
    int player = edits->at[newest].player;
    struct words words = {0};
    struct text line = {0};
    int first = rewind_split(history, record, &words);
    for (int i = 0; player && i < words.list.count; i++)
        words_add(&line, i == first + 1 ? state_name(then, player) : words.list.at[i].text);
    words_free(&words);
    return rules_keep(call->rules, &line);
}

static bool reaches_before(const edit_list *edits, int record)
{
    VEC_EACH (const struct edit, edit, edits)
        if (edit->record > 1 && edit->record <= record)
            return true;
    return false;
}

/* Winds back to the entry, and on to any older one that has been put right since. */
static bool write_script(struct call *call, struct edit edit, struct replay_script *script)
{
    const struct history *history = call->attempt->history;
    edit_list edits = {0};
    bool done = true;
    *VEC_ADD(&edits) = edit;
    state_copy(&script->start, call->state);
    for (int record = history_latest(history); done && reaches_before(&edits, record);
         record = history_record(history, record)->previous) {
        done = history_revert(history, record, &script->start, call->rules->pool);
        struct replayed *line = VEC_ADD(&script->lines);
        line->record = record;
        if (rewind_command_in(history, record, mendings) >= 0) {
            follow_mending(history, record, &script->start, &edits);
        } else {
            line->stands = edited(call, record, &script->start, &edits, 1);
            line->should_be = edited(call, record, &script->start, &edits, 0);
        }
    }
    VEC_FREE(&edits);
    return done ||
           rules_refuse(call->rules, "the game cannot be wound back that far; correct it by hand");
}

static void log_edit(const struct call *call, struct edit edit)
{
    const struct record *record = history_record(call->attempt->history, edit.record);
    const char *entry = record->line_count
                            ? history_line(call->attempt->history, record->first_line)->text
                            : record->command;
    if (edit.player)
        rules_log(call->rules, LOG_WARNING, edit.player, "moved to %s: %s",
                  state_name(call->state, edit.player), entry);
    else
        rules_log(call->rules, LOG_WARNING, 0, "taken back: %s", entry);
}

static void log_counter(struct rules *rules, int id, const struct player *mended, const char *name)
{
    int before = player_counter(state_player(rules->state, id), name);
    if (before != player_counter(mended, name))
        rules_log(rules, LOG_COUNTER, id, "%s's %s: %d → %d", mended->name, counter_label(name),
                  before, player_counter(mended, name));
}

static void log_differences(struct rules *rules, const struct state *mended)
{
    for (int id = 1; id <= rules->state->players.count; id++) {
        const struct player *was = state_player(rules->state, id);
        const struct player *now = state_player(mended, id);
        if (was->out && !now->out)
            rules_log(rules, LOG_DEATH, id, "%s is back in the game", now->name);
        if (was->life != now->life)
            rules_log(rules, LOG_LIFE, id, "%s is put right: %d → %d", now->name, was->life,
                      now->life)
                ->number = now->life;
        VEC_EACH (const struct counter, counter, &was->counters)
            log_counter(rules, id, now, counter->name);
        VEC_EACH (const struct counter, counter, &now->counters)
            if (!player_counter(was, counter->name))
                log_counter(rules, id, now, counter->name);
    }
    if (mended->monarch != rules->state->monarch)
        rules_log(rules, LOG_COUNTER, mended->monarch, "%s is the monarch",
                  state_name(mended, mended->monarch));
    if (mended->initiative != rules->state->initiative)
        rules_log(rules, LOG_COUNTER, mended->initiative, "%s has the initiative",
                  state_name(mended, mended->initiative));
}

static bool mend(struct call *call, struct edit edit)
{
    struct replay_script script = {0};
    struct state mended = {0};
    log_edit(call, edit);
    bool done = write_script(call, edit, &script) && replay_mended(call, &script, &mended);
    if (done) {
        log_differences(call->rules, &mended);
        VEC_ADD(&mended.retracted)->number = edit.record;
        state_free(call->state);
        *call->state = mended;
    }
    state_free(&script.start);
    VEC_FREE(&script.lines);
    return done || call_blame(call, call->next - 1);
}

static bool read_record(struct call *call, int *record)
{
    return call_number(call, 1, AMOUNT_LIMIT, record) &&
           (command_can_retract(call->attempt->history, call->state, *record) ||
            call_refuse(call, "record %d is no entry that still stands; pick one from the log",
                        *record));
}

bool slips_retract(struct call *call)
{
    struct edit edit = {0};
    return read_record(call, &edit.record) && call_done(call) && mend(call, edit);
}

bool slips_move(struct call *call)
{
    struct edit edit = {0};
    return read_record(call, &edit.record) && call_living_player(call, &edit.player) &&
           call_done(call) && mend(call, edit);
}

bool slips_brought_back(const struct history *history, int player)
{
    const struct record *latest = history_record(history, history_latest(history));
    bool is_back = false;
    for (int i = 0; i < latest->line_count; i++) {
        const struct log_line *line = history_line(history, latest->first_line + i);
        is_back |= line->kind == LOG_DEATH && line->player == player;
    }
    return is_back && rewind_command_in(history, history_latest(history), mendings) >= 0;
}
