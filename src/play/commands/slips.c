#include "play/commands/slips.h"

#include "game/codec/fields.h"
#include "play/commands/replay.h"
#include "play/commands/rewind.h"
#include "rules/view/view.h"

/* What one of these commands does to an entry. A part that is 0 or NULL stays as it is. */
struct edit {
    int record;
    bool takes_back;
    const char *amount;
    int to, from; /* PLAYER_BITs */
};

/* Newest first. */
typedef VEC(struct edit) edit_list;

/* The record's command as it was understood in that state. End with call_free. */
static void recall(struct call *call, const struct content *content, const struct history *history,
                   int record, struct state *state)
{
    *call = (struct call){.state = state};
    if (record > 1 && history_record(history, record))
        command_recall(call, content, history_record(history, record)->command);
}

static bool is_retracted(const struct state *state, int record)
{
    VEC_EACH (const struct number_item, retracted, &state->retracted)
        if (retracted->number == record)
            return true;
    return false;
}

/* The players that it names first, under no fixed word. */
static const struct argument *victim_of(const struct call *entry)
{
    const struct argument *one = usage_find(&entry->usage, "P");
    return one ? one : usage_find(&entry->usage, "WHO");
}

static bool takes_key(const struct call *entry, const char *key)
{
    VEC_EACH (const struct usage_slot, slot, &entry->usage.slots)
        if (string_equal(slot->key ? slot->key : slot->tokens.at[0], key))
            return true;
    return false;
}

static bool is_mending(const struct call *call)
{
    return call->command.run == slips_mend;
}

/* The record that a recalled mending is about, or 1 if it makes no sense. */
static int target_of(struct call *mending, int record)
{
    const struct argument *argument = call_find(mending, "RECORD");
    long long target = 0;
    return argument && string_to_number(argument->text, &target) && target > 1 && target < record
               ? (int)target
               : 1;
}

struct slip_offer slips_offer(const struct content *content, const struct history *history,
                              const struct state *state, int record)
{
    const struct record *found = history_record(history, record);
    if (!found || found->undone || found->taken_back || is_retracted(state, record))
        return (struct slip_offer){0};
    struct state borrowed = *state;
    struct call entry;
    recall(&entry, content, history, record, &borrowed);
    while (is_mending(&entry) && (entry.command.traits & TRAIT_ENTRY)) {
        record = target_of(&entry, record);
        call_free(&entry);
        recall(&entry, content, history, record, &borrowed);
    }
    struct slip_offer offer = {0};
    if (entry.command.traits & TRAIT_ENTRY)
        offer = (struct slip_offer){true, takes_key(&entry, "N"), victim_of(&entry) != NULL,
                                    takes_key(&entry, "from")};
    call_free(&entry);
    return offer;
}

static struct edit read_edit(struct call *mending, const struct rules *rules, int record)
{
    const struct argument *amount = call_find(mending, "N");
    return (struct edit){
        .record = record,
        .takes_back = !(mending->command.traits & TRAIT_ENTRY),
        .amount = amount ? pool_string(rules->pool, amount->text) : NULL,
        .to = call_recall_players(mending, rules->content, "P") |
              call_recall_players(mending, rules->content, "to"),
        .from = call_recall_players(mending, rules->content, "from"),
    };
}

/* All that the edits from that place on do to the record; its own record is 0 if that is nothing.
 */
static struct edit sum_of_edits(const edit_list *edits, int newest, int record)
{
    struct edit sum = {0};
    for (int i = edits->count - 1; i >= newest; i--) {
        const struct edit *edit = &edits->at[i];
        if (edit->record == record)
            sum = (struct edit){record, edit->takes_back, edit->amount ? edit->amount : sum.amount,
                                edit->to ? edit->to : sum.to, edit->from ? edit->from : sum.from};
    }
    return sum;
}

static void add_players(struct text *line, const struct state *state, int players)
{
    struct text names = {0};
    for (; players; players &= ~PLAYER_BIT(players_first(players))) {
        text_separate(&names, ",");
        text_add(&names, state_name(state, players_first(players)));
    }
    words_add(line, text_string(&names));
    text_free(&names);
}

/* NULL if it is taken back. */
static const char *edited(struct rules *rules, const struct call *entry, struct edit edit)
{
    const struct argument *amount = usage_find(&entry->usage, "N");
    const struct argument *victim = victim_of(entry);
    const struct argument *attacker = usage_find(&entry->usage, "from");
    struct text line = {0};
    if (edit.takes_back)
        return NULL;
    for (int i = 0; i < entry->words.list.count; i++)
        if (edit.to && victim && i == victim->place)
            add_players(&line, entry->state, edit.to);
        else if (edit.from && attacker && i == attacker->place)
            add_players(&line, entry->state, edit.from);
        else
            words_add(&line, edit.amount && amount && i == amount->place
                                 ? edit.amount
                                 : entry->words.list.at[i].text);
    if (edit.amount && !amount)
        words_add(&line, edit.amount);
    if (edit.from && !attacker) {
        words_add(&line, "from");
        add_players(&line, entry->state, edit.from);
    }
    return rules_keep(rules, &line);
}

/* A move or an amendment stands for its entry, so what was done to the one is done to the other. */
static void add_line(struct call *call, int record, edit_list *edits, struct replay_script *script)
{
    struct replayed *line = VEC_ADD(&script->lines);
    struct call given;
    line->record = record;
    recall(&given, call->rules->content, call->attempt->history, record, &script->start);
    struct edit so_far = sum_of_edits(edits, 1, record);
    if (is_mending(&given)) {
        struct edit edit = read_edit(&given, call->rules, target_of(&given, record));
        VEC_EACH (struct edit, later, edits)
            later->record = later->record == record ? edit.record : later->record;
        *VEC_ADD(edits) = edit;
    } else if (so_far.record) {
        line->stands = edited(call->rules, &given, so_far);
    } else if (!is_retracted(call->state, record)) {
        line->stands = history_record(call->attempt->history, record)->command;
    }
    line->should_be = edits->at[0].record == record
                          ? edited(call->rules, &given, sum_of_edits(edits, 0, record))
                          : line->stands;
    call_free(&given);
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
        add_line(call, record, &edits, script);
    }
    VEC_FREE(&edits);
    return done ||
           rules_refuse(call->rules, "the game cannot be wound back that far; correct it by hand");
}

static void log_edit(const struct call *call, struct edit edit, const char *line)
{
    const struct record *record = history_record(call->attempt->history, edit.record);
    const char *entry = record->line_count
                            ? history_line(call->attempt->history, record->first_line)->text
                            : record->command;
    struct text victims = {0};
    rules_add_names(call->state, edit.to, &victims);
    if (edit.takes_back)
        rules_log(call->rules, LOG_WARNING, 0, "taken back: %s", entry);
    else if (!edit.amount && !edit.from)
        rules_log(call->rules, LOG_WARNING, players_first(edit.to), "moved to %s: %s",
                  victims.chars, entry);
    else
        rules_log(call->rules, LOG_WARNING, 0, "changed to \"%s\": %s", line, entry);
    text_free(&victims);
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
    bool done = write_script(call, edit, &script);
    VEC_EACH (const struct replayed, line, &script.lines)
        if (line->stands != line->should_be)
            log_edit(call, edit, line->should_be);
    done = done && replay_mended(call, &script, &mended);
    if (done) {
        log_differences(call->rules, &mended);
        VEC_ADD(&mended.retracted)->number = edit.record;
        state_free(call->state);
        *call->state = mended;
    }
    state_free(&script.start);
    VEC_FREE(&script.lines);
    return done || call_blame(call);
}

bool slips_mend(struct call *call)
{
    struct edit edit = read_edit(call, call->rules, call_value(call, "RECORD"));
    struct slip_offer offer = slips_offer(call->rules->content, call->attempt->history, call->state,
                                          call_value(call, "RECORD"));
    if (!offer.can_retract)
        return call_refuse(call, "record %d is no entry that still stands; pick one from the log",
                           edit.record);
    if (!edit.takes_back && !edit.amount && !edit.to && !edit.from)
        return call_refuse(call, "nothing is changed; write amend %s", call->command.usage);
    const char *lacking = edit.amount && !offer.has_amount   ? "amount"
                          : edit.to && !offer.has_victim     ? "player"
                          : edit.from && !offer.has_attacker ? "attacker"
                                                             : NULL;
    return lacking
               ? call_refuse(call, "that entry has no %s; retract it and enter it again", lacking)
               : mend(call, edit);
}

bool slips_brought_back(const struct history *history, int player)
{
    static const char *const mendings[] = {"retract", "move", "amend", NULL};
    const struct record *latest = history_record(history, history_latest(history));
    bool is_back = false;
    for (int i = 0; i < latest->line_count; i++) {
        const struct log_line *line = history_line(history, latest->first_line + i);
        is_back |= line->kind == LOG_DEATH && line->player == player;
    }
    return is_back && rewind_command_in(history, history_latest(history), mendings) >= 0;
}
