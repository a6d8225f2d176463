#include "play/commands/rewind.h"

#include "base/name.h"
#include "game/codec/fields.h"
#include "rules/engine/run.h"

int rewind_command_in(const struct history *history, int record, const char *const *names)
{
    struct call call = {0};
    struct error ignored;
    bool has_name = record > 1 &&
                    words_split(history_record(history, record)->command, &call.words, &ignored) &&
                    call_skip_force(&call);
    int place = has_name ? name_index(call.words.list.at[call.place].text, names) : -1;
    call_free(&call);
    return place;
}

int rewind_find(const struct history *history, const char *const *wanted,
                const char *const *skipped)
{
    int record = history_latest(history);
    while (rewind_command_in(history, record, skipped) >= 0)
        record = history_record(history, record)->previous;
    return rewind_command_in(history, record, wanted) >= 0 ? record : 0;
}

/* Turns the present state into the one before that record, which must be in force. */
static bool rewind_state(const struct history *history, int record, struct state *state,
                         struct pool *pool)
{
    for (int at = history_latest(history); at >= record; at = history_record(history, at)->previous)
        if (!history_revert(history, at, state, pool))
            return false;
    return true;
}

bool rewind_call(struct call *call, int record)
{
    int last_id = call->state->last_id;
    if (!rewind_state(call->attempt->history, record, call->state, call->rules->pool))
        return call_refuse(call, "the game cannot be wound back that far; correct it by hand");
    /* The lines taken back stay in the log, so their ids must not be used again. */
    call->state->last_id = max_int(last_id, call->state->last_id);
    call->attempt->replaces = record;
    return run_agenda(call->rules);
}

int rewind_last_pass(const struct history *history)
{
    static const char *const pass[] = {"pass", NULL};
    static const char *const answers[] = {"answer", NULL};
    return rewind_find(history, pass, answers);
}

struct late_responders rewind_late_responders(const struct content *content,
                                              const struct history *history,
                                              const struct state *state, struct pool *pool)
{
    int pass = rewind_last_pass(history);
    if (!pass)
        return (struct late_responders){0};
    struct state earlier;
    struct prompt prompt = {0};
    state_copy(&earlier, state);
    if (rewind_state(history, pass, &earlier, pool))
        run_find_prompt(content, &earlier, pool, &prompt);
    struct late_responders late = {prompt.can_fork, prompt.can_counter, prompt.can_tune};
    prompt_free(&prompt);
    state_free(&earlier);
    return late;
}
