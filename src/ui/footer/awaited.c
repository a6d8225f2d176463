#include "ui/footer/awaited.h"

#include "ui/footer/question.h"

void awaited_say(const struct context *context, struct line *line)
{
    const struct state *state = context_state(context);
    const struct prompt *prompt = session_prompt(context->session);
    if (prompt->kind != PROMPT_NONE) {
        question_say(context, line);
    } else if (!state_is_over(state)) {
        line_say(line, ROLE_PROMPT, "%s's turn", state_name(state, state->active));
    } else if (state_winner(state)) {
        line_say(line, ROLE_PROMPT, "%s has won", state_name(state, state_winner(state)));
    } else {
        line_say(line, ROLE_PROMPT, "The game is a draw");
    }
}

static void add_response(const struct context *context, struct line *line, const char *action,
                         const char *counter, int holders)
{
    struct text names = {0};
    keypad_add_names(&names, context_state(context), holders);
    if (holders)
        line_key(line, context_key(context, action), "%s (%s)", counter_label(counter),
                 names.chars);
    text_free(&names);
}

static void add_main_phase(const struct context *context, struct line *line)
{
    const struct state *state = context_state(context);
    if (state_is_over(state)) {
        line_key(line, context_key(context, "recap"), "recap");
        line_key(line, context_key(context, "new-game"), "new game");
        return;
    }
    line_key(line, context_key(context, "next"), "next turn");
    if (session_view(context->session)->has_planar_die)
        line_key(line, context_key(context, "planar-die"), "planar die {%d}", state->die_cost);
    if (state->may_change_destination)
        line_key(line, context_key(context, "change-destination"), "change destination");
}

static void add_keys(const struct context *context, struct line *line, const struct prompt *prompt)
{
    if (prompt->kind == PROMPT_ROLL) {
        line_key(line, context_key(context, "proceed"), "roll");
        line_key(line, context_key(context, "real-roll"), "real dice");
    } else if (prompt->kind == PROMPT_RESPONSE) {
        line_key(line, context_key(context, "proceed"), "resolve");
        add_response(context, line, "spend-fork", COUNTER_FORK, prompt->can_fork);
        add_response(context, line, "spend-counter", COUNTER_COUNTER, prompt->can_counter);
        add_response(context, line, "spend-tune", COUNTER_TUNE, prompt->can_tune);
    } else {
        add_main_phase(context, line);
    }
}

void awaited_prompt(const struct context *context, const struct keypad *keypad,
                    struct canvas *canvas, struct line *line)
{
    const struct prompt *prompt = session_prompt(context->session);
    if (keypad_highest(prompt) >= 0) {
        question_describe(context, keypad->answer.text, canvas, line);
    } else {
        awaited_say(context, line);
        add_keys(context, line, prompt);
    }
    if (prompt->kind != PROMPT_NONE)
        question_tighten(context, canvas, line);
}

static void add_aids(const struct context *context, struct line *line)
{
    const entry_list *aids = &session_content(context->session)->variants;
    for (int i = 0; i < aids->count; i++)
        if (context_aid_key(context, aids->at[i]))
            line_key(line, aids->at[i]->hotkey, "%s", aids->at[i]->name);
}

static void add_passing_hints(const struct context *context, bool zoomed, struct line *line)
{
    const struct view *view = session_view(context->session);
    if (zoomed) {
        line_key(line, context_key(context, "next-pane"), "next pane");
        line_key(line, context_key(context, "zoom"), "leave zoom");
    }
    if (view->spots.count && view->spots.at[0].at_random)
        line_key(line, context_key(context, "pick-at-random"), "pick %d at random",
                 view->spots.at[0].at_random);
    if (history_redoable(session_history(context->session)))
        line_key(line, context_key(context, "redo"), "redo");
}

/* Cards and pools have numbers too, but nobody knows them. */
static bool is_answered_in_digits(const struct prompt *prompt)
{
    bool by_name = prompt->kind == PROMPT_QUESTION &&
                   (prompt->form == QUESTION_CARD || prompt->form == QUESTION_POOLS);
    return keypad_highest(prompt) >= 0 && !by_name;
}

void awaited_hints(const struct context *context, const struct keypad *keypad, bool zoomed,
                   struct line *line)
{
    static const char *const usual[][2] = {
        {"undo", "undo"},        {"menu", "menu"},
        {"effects", "effects"},  {"zoom", "zoom"},
        {"search", "search"},    {"quit", "quit"},
        {"slips", "fix a slip"}, {"log", "log"},
        {"life-chart", "graph"}, {"helpers", "coin and dice"},
        {"themes", "theme"},     {"command-line", "command"},
        {"help", "help"},
    };
    const struct state *state = context_state(context);
    const char *seats = arena_format(&line->arena, "1-%d", state->players.count);
    if (*keypad->answer.text) {
        line_key(line, "Enter", "answer");
        if (keypad->players) {
            line_key(line, "- + l s c k", "an entry for %s instead",
                     state_name(state, players_first(keypad->players)));
            line_key(line, context_key(context, "menu"), "their menu");
        }
        line_key(line, "Esc", "cancel");
        return;
    }
    add_passing_hints(context, zoomed, line);
    if (is_answered_in_digits(session_prompt(context->session))) {
        line_key(line, "0-9 Enter", "answer");
        line_key(line, arena_format(&line->arena, "%s then - +", seats), "life");
    } else {
        line_key(line, seats, "life and counters");
    }
    add_aids(context, line);
    for (int i = 0; i < COUNT_OF(usual); i++)
        if (!zoomed || !string_equal(usual[i][0], "zoom"))
            line_key(line, context_key(context, usual[i][0]), "%s", usual[i][1]);
}
