#include "games/random_referee.h"

#include "base/utf8.h"
#include "game/codec/fields.h"
#include "game/setup.h"

static bool same_state(const struct state *a, const struct state *b, const char *what,
                       struct error *fault)
{
    struct text changes = {0};
    state_diff(a, b, &changes);
    bool same = !changes.length || error_set(fault, "%s: %s", what, text_string(&changes));
    text_free(&changes);
    return same;
}

static bool is_readable(const char *text, const char *what, struct error *fault)
{
    return (text && utf8_is_clean(text)) ||
           error_set(fault, "%s is unfit to show: %s", what, text ? text : "NULL");
}

static bool check_prompt(const struct session *session, struct error *fault)
{
    const struct prompt *prompt = session_prompt(session);
    if (prompt->kind == PROMPT_NONE)
        return true;
    VEC_EACH (const struct choice, choice, &prompt->options) {
        if (!is_readable(choice->label, "an option", fault))
            return false;
        if (prompt_choice(prompt, choice->number) != choice)
            return error_set(fault, "two options have one number: %s", prompt->text);
    }
    if (prompt->kind == PROMPT_ROLL && !prompt->chart)
        return error_set(fault, "a roll is owed on no chart");
    if (prompt->kind == PROMPT_QUESTION && prompt->form == QUESTION_NUMBER &&
        prompt->lowest > prompt->highest)
        return error_set(fault, "no number would do: %s", prompt->text);
    return is_readable(prompt->text, "the prompt", fault);
}

static bool check_view(const struct view *view, struct error *fault)
{
    bool fine = true;
    VEC_EACH (const struct effect_view, effect, &view->effects)
        fine = fine && is_readable(effect->name, "an effect's name", fault) &&
               is_readable(effect->text, "an effect's text", fault) &&
               is_readable(effect->counters, "an effect's counters", fault) &&
               is_readable(effect->notes, "an effect's notes", fault) &&
               is_readable(effect->ending, "an effect's ending", fault);
    VEC_EACH (const struct due_view, due, &view->dues)
        fine = fine && is_readable(due->name, "a due's name", fault) &&
               is_readable(due->text, "a due's text", fault);
    VEC_EACH (const struct spot_view, spot, &view->spots)
        fine = fine && is_readable(spot->text, "the current text", fault) &&
               is_readable(spot->caption, "the current caption", fault);
    return fine;
}

/* A card is in one place: it has an effect if it is face up, and only then. */
static bool check_card(const struct session *session, int number, struct error *fault)
{
    const struct state *state = session_state(session);
    const struct card *card = state_card(state, number);
    int shown = 0;
    VEC_EACH (const struct effect, effect, &state->effects)
        shown += effect->card == number;
    if (shown != (card->zone == ZONE_FACE_UP))
        return error_set(fault, "%s is in zone %d and face up %d times", card->name, card->zone,
                         shown);
    if (card->zone == ZONE_REVEALED && !state->agenda.count && !state_is_over(state))
        return error_set(fault, "%s was revealed and never put back", card->name);
    if (card->zone == ZONE_GONE && !state_has_variant(state, "ignition"))
        return error_set(fault, "%s has left a shared deck", card->name);
    for (int i = 0; card->zone == ZONE_DESTINATION && i < number - 1; i++)
        if (state->cards.at[i].zone == ZONE_DESTINATION && state->cards.at[i].owner == card->owner)
            return error_set(fault, "%s has two destinations", state_name(state, card->owner));
    return true;
}

static bool check_teams(const struct state *state, struct error *fault)
{
    PLAYERS_EACH (id, state_living(state)) {
        const struct player *player = state_player(state, id);
        PLAYERS_EACH (other, state_team(state, id) & state_living(state)) {
            const struct player *mate = state_player(state, other);
            if ((state->shared_life && mate->life != player->life) ||
                (state->shared_poison &&
                 player_counter(mate, COUNTER_POISON) != player_counter(player, COUNTER_POISON)))
                return error_set(fault, "%s and %s differ in what they share", player->name,
                                 mate->name);
        }
    }
    return true;
}

bool referee_inspect(const struct session *session, struct error *fault)
{
    const struct state *state = session_state(session);
    for (int number = 1; number <= state->cards.count; number++)
        if (!check_card(session, number, fault))
            return false;
    return state_check(state, fault) && check_teams(state, fault) && check_prompt(session, fault) &&
           check_view(session_view(session), fault);
}

/* Pools can be chosen afresh during set-up. After it, cards can only be added. */
static bool kept_its_cards(const struct state *before, const struct state *after,
                           struct error *fault)
{
    for (int i = 0; before->turn && after->turn && i < before->cards.count; i++)
        if (i >= after->cards.count ||
            !string_equal(before->cards.at[i].name, after->cards.at[i].name))
            return error_set(fault, "%s is lost", before->cards.at[i].name);
    return true;
}

static bool take_step(struct session *session, const char *command, const struct state *expected,
                      struct error *fault)
{
    struct error refusal;
    if (!session_submit(session, command, &refusal))
        return error_set(fault, "%s was refused: %s", command, refusal.message);
    return same_state(expected, session_state(session), command, fault);
}

static bool undoes_and_redoes(struct session *session, const struct state *before,
                              struct error *fault)
{
    struct state after;
    state_copy(&after, session_state(session));
    bool fine =
        take_step(session, "undo", before, fault) && take_step(session, "redo", &after, fault);
    state_free(&after);
    return fine;
}

static bool check_change(struct session *session, const struct state *before, struct error *fault)
{
    const struct history *history = session_history(session);
    const struct record *record = history_record(history, history_latest(history));
    for (int i = 0; i < record->line_count; i++)
        if (!is_readable(history_line(history, record->first_line + i)->text, "a log line", fault))
            return false;
    return (record->replaces || kept_its_cards(before, session_state(session), fault)) &&
           undoes_and_redoes(session, before, fault);
}

static bool check_refusal(const struct session *session, const struct state *before,
                          const struct error *refusal, struct error *fault)
{
    if (!refusal->message[0] || refusal->column < 1)
        return error_set(fault, "a refusal lacks its reason or column: %s", refusal->message);
    return is_readable(refusal->message, "a refusal", fault) &&
           same_state(before, session_state(session), "a refusal changed the state", fault);
}

static bool submit(struct session *session, const struct state *before, const char *line,
                   bool must_be_accepted, struct error *fault)
{
    int records = history_record_count(session_history(session));
    int lines = history_line_count(session_history(session));
    struct error refusal = {0};
    if (session_submit(session, line, &refusal))
        return referee_inspect(session, fault) &&
               (history_latest(session_history(session)) <= records ||
                check_change(session, before, fault));
    if (must_be_accepted)
        return error_set(fault, "what was offered was refused: %s; the prompt was: %s",
                         refusal.message,
                         session_prompt(session)->text ? session_prompt(session)->text : "none");
    if (records != history_record_count(session_history(session)) ||
        lines != history_line_count(session_history(session)))
        return error_set(fault, "a refusal changed the history");
    return check_refusal(session, before, &refusal, fault);
}

bool referee_submit(struct session *session, const char *line, bool must_be_accepted,
                    struct error *fault)
{
    struct state before;
    state_copy(&before, session_state(session));
    bool fine = submit(session, &before, line, must_be_accepted, fault);
    state_free(&before);
    return fine;
}

static bool same_line(const struct history *a, const struct history *b, int index)
{
    const struct log_line *one = history_line(a, index);
    const struct log_line *other = history_line(b, index);
    return one->kind == other->kind && one->player == other->player && one->roll == other->roll &&
           one->parent == other->parent && one->depth == other->depth &&
           one->number == other->number && one->record == other->record &&
           string_equal(one->chart, other->chart) && string_equal(one->text, other->text) &&
           history_is_struck(a, one) == history_is_struck(b, other);
}

bool referee_compare(const struct session *live, const struct session *reopened,
                     struct error *fault)
{
    const struct history *a = session_history(live);
    const struct history *b = session_history(reopened);
    if (session_notice(reopened))
        return error_set(fault, "reopening gave a notice: %s", session_notice(reopened));
    if (history_latest(a) != history_latest(b) || history_redoable(a) != history_redoable(b) ||
        history_line_count(a) != history_line_count(b))
        return error_set(fault, "reopening changed the history");
    for (int i = 0; i < history_line_count(a); i++)
        if (!same_line(a, b, i))
            return error_set(fault, "reopening changed a log line: %s", history_line(a, i)->text);
    if (!string_equal(session_prompt(live)->text, session_prompt(reopened)->text))
        return error_set(fault, "reopening changed the prompt");
    return same_state(session_state(live), session_state(reopened), "reopening changed the state",
                      fault);
}
