/*
 * Two games are played side by side, one as it stands and one mended, and the recorded game guides
 * both. The first must arrive where the table is, or the second cannot be trusted.
 */
#include "play/commands/replay.h"

#include "base/name.h"
#include "game/codec/fields.h"
#include "play/commands/rewind.h"
#include "rules/engine/agenda.h"
#include "rules/engine/run.h"
#include "rules/table/death.h"
#include "rules/table/start.h"

#include <string.h>

/* The recorded game, about to be given one of its commands. */
struct guide {
    struct call *call;
    int record;
    struct state before;
    struct state after;
    struct prompt prompt;
};

struct replay {
    struct state state;
    struct history *history; /* its own, for the commands that wind back */
    int line;                /* of the real log: its events have been matched up to here */
    log_list news;           /* events after the last that the table has seen */
    VEC(int) needless;       /* records that answer what was never asked */
    struct error error;
};

/* Runs what need not wait, and gives what does into a zeroed prompt. */
static void find_prompt(const struct call *call, const struct state *state, struct prompt *prompt)
{
    struct state scratch;
    state_copy(&scratch, state);
    start_mend(call->rules->content, &scratch);
    *prompt = (struct prompt){0};
    run_find_prompt(call->rules->content, &scratch, call->rules->pool, prompt);
    state_free(&scratch);
}

static bool asks_the_same(const struct guide *guide, const struct state *state)
{
    const struct prompt *was = &guide->prompt;
    struct prompt now;
    find_prompt(guide->call, state, &now);
    bool same = was->kind == now.kind && was->player == now.player &&
                string_equal(was->text, now.text) && was->options.count == now.options.count &&
                string_equal(was->title, now.title);
    for (int i = 0; same && i < now.options.count; i++)
        same = was->options.at[i].value == now.options.at[i].value;
    prompt_free(&now);
    return same;
}

static bool is_event(const struct log_line *line)
{
    return line->kind == LOG_TURN || line->kind == LOG_ROLL || line->kind == LOG_DICE ||
           line->kind == LOG_WALK;
}

static bool is_same_event(const struct log_line *a, const struct log_line *b)
{
    return a->kind == b->kind && a->player == b->player && a->number == b->number &&
           (a->kind != LOG_DICE || string_equal(a->text, b->text));
}

/* Whether the table saw it, or has seen nothing since. Only a turn cannot be passed over. */
static bool match_event(const struct history *real, const struct log_line *event, int *place,
                        log_list *news)
{
    bool passed_any = false;
    for (const struct log_line *seen; (seen = history_line(real, *place));) {
        ++*place;
        if (!is_event(seen) || history_record(real, seen->record)->undone)
            continue;
        if (is_same_event(seen, event))
            return true;
        if (seen->kind == LOG_TURN)
            return false;
        passed_any = true;
    }
    if (!passed_any)
        *VEC_ADD(news) = *event;
    return !passed_any;
}

/* Ids and dice that a needless command used up stay used up, so that later ones are as they were.
 */
static void catch_up(struct state *state, const struct state *recorded)
{
    state->last_id = max_int(state->last_id, recorded->last_id);
    VEC_EACH (const struct stream, stream, &recorded->streams) {
        struct stream *own = NULL;
        VEC_EACH (struct stream, each, &state->streams)
            own = string_equal(each->name, stream->name) ? each : own;
        if (!own)
            *(own = VEC_ADD(&state->streams)) = *stream;
        own->position = max_int(own->position, stream->position);
    }
}

/* Whoever was out misses their turns, and whoever was in is not put out before the present. */
static bool run_with_seats_held(const struct guide *guide, struct attempt *attempt,
                                const char *line, bool is_reply, struct error *error)
{
    enum { EVERY_TURN = 100 };
    struct player was[MOST_PLAYERS];
    struct state *state = &attempt->state;
    int count = min_int(state->players.count, guide->after.players.count);
    for (int i = 0; i < count; i++) {
        was[i] = state->players.at[i];
        if (guide->after.players.at[i].out)
            state->players.at[i].skips = EVERY_TURN;
        else
            state->players.at[i].cannot_lose = true;
    }
    bool done = (!is_reply || asks_the_same(guide, state)) && command_run(attempt, line, error);
    for (int i = 0; i < count; i++) {
        if (guide->after.players.at[i].out)
            state->players.at[i].skips = was[i].skips;
        else
            state->players.at[i].cannot_lose = was[i].cannot_lose;
    }
    return done;
}

/* A yes to putting several out holds for those of them who are still dying. */
static bool run_as_given(const struct guide *guide, struct attempt *attempt, const char *line,
                         bool is_reply, struct error *error)
{
    int living = state_living(&attempt->state);
    if (!is_reply || asks_the_same(guide, &attempt->state))
        return command_run(attempt, line, error);
    return agenda_front_is(&guide->before, STEP_DEATH) &&
           agenda_front_is(&attempt->state, STEP_DEATH) && guide->prompt.kind == PROMPT_QUESTION &&
           command_run(attempt, line, error) && state_living(&attempt->state) != living;
}

static bool keeps_to_the_table(const struct guide *guide, struct replay *replay,
                               const struct attempt *attempt)
{
    int place = replay->line;
    int news = replay->news.count;
    bool kept = attempt->outcome == OUTCOME_CHANGE &&
                !(state_living(&guide->after) & ~state_living(&attempt->state));
    VEC_EACH (const struct log_line, line, &attempt->log)
        kept = kept && (!is_event(line) ||
                        match_event(guide->call->attempt->history, line, &place, &replay->news));
    if (kept)
        replay->line = place;
    else
        replay->news.count = news;
    return kept;
}

static void keep(struct replay *replay, const char *line, struct attempt *attempt)
{
    struct text changes = {0};
    state_diff(&replay->state, &attempt->state, &changes);
    struct record record = {
        .command = line,
        .replaces = attempt->replaces,
        .changes =
            arena_chars(history_arena(replay->history), text_string(&changes), changes.length),
        .changes_length = changes.length,
    };
    history_add(replay->history, &record, &attempt->log);
    text_free(&changes);
    state_free(&replay->state);
    state_copy(&replay->state, &attempt->state);
}

typedef bool way_to_run(const struct guide *guide, struct attempt *attempt, const char *line,
                        bool is_reply, struct error *error);

static bool try_to(way_to_run *run, const struct guide *guide, struct replay *replay,
                   const char *line, bool is_reply)
{
    const struct rules *rules = guide->call->rules;
    struct attempt attempt = {rules->content, replay->history, rules->pool};
    state_copy(&attempt.state, &replay->state);
    catch_up(&attempt.state, &guide->before);
    error_set(&replay->error, "other turns, rolls or questions would have come up");
    /* An effect's id could mean another effect, once more have been given out. */
    bool done = (attempt.state.last_id == guide->before.last_id || !strstr(line, " @")) &&
                run(guide, &attempt, line, is_reply, &replay->error) &&
                keeps_to_the_table(guide, replay, &attempt);
    if (done)
        keep(replay, line, &attempt);
    state_free(&attempt.state);
    VEC_FREE(&attempt.log);
    return done;
}

/* Nobody used a chance to respond that the table never had. */
static void pass_unseen_windows(const struct guide *guide, struct replay *replay)
{
    for (bool is_open = guide->prompt.kind != PROMPT_RESPONSE; is_open;) {
        struct prompt prompt;
        find_prompt(guide->call, &replay->state, &prompt);
        is_open =
            prompt.kind == PROMPT_RESPONSE && try_to(run_as_given, guide, replay, "pass", false);
        prompt_free(&prompt);
    }
}

static bool is_needless(const struct guide *guide, const struct replay *replay, bool is_reply)
{
    static const char *const responses[] = {"fork", "counter", "tune", "reroll", NULL};
    const struct state *was = &guide->before;
    const struct state *now = &replay->state;
    bool is_spared = agenda_holds(was, STEP_DEATH) &&
                     (!agenda_holds(now, STEP_DEATH) || agenda_front_is(now, STEP_DEATH));
    if (!is_reply)
        return is_spared &&
               rewind_command_in(guide->call->attempt->history, guide->record, responses) >= 0;
    return !asks_the_same(guide, now) && (is_spared || guide->prompt.kind == PROMPT_RESPONSE ||
                                          now->agenda.count < was->agenda.count);
}

static bool gives_what_is_owed(const struct guide *guide, const char *line)
{
    static const char *const replies[] = {"answer", "pass", "skip", "roll", NULL};
    struct call call = {.state = guide->call->state};
    command_recall(&call, guide->call->rules->content, line ? line : "");
    bool is_reply =
        call.command.name && name_index(call.command.name, replies) >= 0 && !call_has(&call, "on");
    call_free(&call);
    return is_reply;
}

static bool give(const struct guide *guide, struct replay *replay, const char *line)
{
    bool is_reply = gives_what_is_owed(guide, line);
    pass_unseen_windows(guide, replay);
    if (!line || try_to(run_as_given, guide, replay, line, is_reply))
        return true;
    struct error first = replay->error;
    if (try_to(run_with_seats_held, guide, replay, line, is_reply))
        return true;
    replay->error = first;
    *VEC_ADD(&replay->needless) = guide->record;
    return is_needless(guide, replay, is_reply);
}

static bool refuse_as_unrepeatable(struct call *call)
{
    return rules_refuse(call->rules, "what came after it cannot be worked out again under "
                                     "today's rules; correct the totals by hand");
}

static bool refuse_line(const struct guide *guide, const char *line, const struct error *why)
{
    return rules_refuse(guide->call->rules,
                        "\"%s\" could not have gone as it did: %.*s; undo back to it, or correct "
                        "the totals by hand",
                        line, (int)strcspn(why->message, ";"), why->message);
}

/* The table has agreed on a total that was set, swapped or passed, whatever led up to it. */
static bool leaves_set_totals(struct rules *rules, const struct player *before, int count,
                              const struct state *stands, const struct state *mended)
{
    for (int i = 0; i < count; i++) {
        const struct player *was = &before[i];
        const struct player *would_be = &before[MOST_PLAYERS + i];
        bool is_set = stands->players.at[i].corrections > was->corrections ||
                      mended->players.at[i].corrections > would_be->corrections;
        bool matters =
            was->life != would_be->life || stands->players.at[i].life != mended->players.at[i].life;
        if (is_set && matters &&
            !rules_forbid(rules, "%s's total has been set or exchanged since; correct it by hand",
                          rules_name(rules, i + 1)))
            return false;
    }
    return true;
}

static bool give_both(const struct guide *guide, const struct replayed *line, struct replay *stands,
                      struct replay *mended)
{
    struct player before[2 * MOST_PLAYERS];
    int count = min_int(stands->state.players.count, mended->state.players.count);
    for (int i = 0; i < count; i++) {
        before[i] = stands->state.players.at[i];
        before[MOST_PLAYERS + i] = mended->state.players.at[i];
    }
    if (!give(guide, stands, line->stands))
        return refuse_as_unrepeatable(guide->call);
    if (!give(guide, mended, line->should_be))
        return refuse_line(guide, line->should_be, &mended->error);
    return line->stands != line->should_be ||
           leaves_set_totals(guide->call->rules, before, count, &stands->state, &mended->state);
}

/* Bookkeeping is left out, since the version that began the game may have kept less of it. */
static bool looks_the_same(const struct state *a, const struct state *b)
{
    bool same = a->players.count == b->players.count && a->turn == b->turn &&
                a->active == b->active && a->monarch == b->monarch &&
                a->initiative == b->initiative && a->effects.count == b->effects.count &&
                a->cards.count == b->cards.count;
    for (int i = 0; same && i < a->players.count; i++) {
        const struct player *one = &a->players.at[i];
        const struct player *other = &b->players.at[i];
        same = one->life == other->life && one->out == other->out &&
               one->counters.count == other->counters.count;
        VEC_EACH (const struct counter, counter, &one->counters)
            same = same && counter->count == player_counter(other, counter->name);
    }
    for (int i = 0; same && i < a->cards.count; i++)
        same = a->cards.at[i].zone == b->cards.at[i].zone &&
               a->cards.at[i].order == b->cards.at[i].order;
    return same;
}

static void begin(const struct call *call, const struct replay_script *script,
                  struct replay *replay)
{
    int first = script->lines.at[script->lines.count - 1].record;
    replay->line = history_record(call->attempt->history, first)->first_line;
    replay->history = history_new();
    history_add(replay->history, &(struct record){.command = ""}, &replay->news);
    state_copy(&replay->state, &script->start);
    start_mend(call->rules->content, &replay->state);
}

static void end(struct replay *replay)
{
    state_free(&replay->state);
    history_free(replay->history);
    VEC_FREE(&replay->news);
    VEC_FREE(&replay->needless);
}

/* With no record, it stays at the present. */
static bool advance(struct guide *guide, int record)
{
    guide->record = record;
    state_free(&guide->before);
    state_copy(&guide->before, &guide->after);
    prompt_free(&guide->prompt);
    find_prompt(guide->call, &guide->before, &guide->prompt);
    return !record ||
           history_replay(guide->call->attempt->history, record, &guide->after,
                          guide->call->rules->pool) ||
           refuse_as_unrepeatable(guide->call);
}

static void hand_over(struct call *call, struct replay *replay, struct state *mended)
{
    state_copy(mended, &replay->state);
    catch_up(mended, call->state);
    mended->retracted.count = 0;
    VEC_EACH (const struct number_item, record, &call->state->retracted)
        *VEC_ADD(&mended->retracted) = *record;
    VEC_EACH (const int, record, &replay->needless)
        VEC_ADD(&mended->retracted)->number = *record;
    VEC_EACH (const struct log_line, line, &replay->news)
        *VEC_ADD(call->rules->log) = *line;
}

bool replay_mended(struct call *call, const struct replay_script *script, struct state *mended)
{
    struct guide guide = {call};
    struct replay stands = {0};
    struct replay should_be = {0};
    state_copy(&guide.after, &script->start);
    begin(call, script, &stands);
    begin(call, script, &should_be);
    bool done = true;
    for (int i = script->lines.count - 1; done && i >= 0; i--)
        done = advance(&guide, script->lines.at[i].record) &&
               give_both(&guide, &script->lines.at[i], &stands, &should_be);
    done = done && advance(&guide, 0) &&
           give_both(&guide, &(struct replayed){0}, &stands, &should_be) &&
           (looks_the_same(&stands.state, call->state) || refuse_as_unrepeatable(call));
    if (done)
        hand_over(call, &should_be, mended);
    end(&stands);
    end(&should_be);
    state_free(&guide.before);
    state_free(&guide.after);
    prompt_free(&guide.prompt);
    return done;
}
