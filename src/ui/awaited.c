#include "ui/awaited.h"

#include "ui/app.h"
#include "ui/question.h"

void awaited_say(const struct app *app, struct line *line)
{
    const struct state *state = app_state(app);
    const struct prompt *prompt = session_prompt(app->session);
    if (prompt->kind != PROMPT_NONE) {
        question_say(app, line);
    } else if (!state_is_over(state)) {
        line_say(line, ROLE_PROMPT, "%s's turn", state_name(state, state->active));
    } else if (state_winner(state)) {
        line_say(line, ROLE_PROMPT, "%s has won", state_name(state, state_winner(state)));
    } else {
        line_say(line, ROLE_PROMPT, "The game is a draw");
    }
}

static void add_response(const struct app *app, struct line *line, const char *action,
                         const char *counter, int holders)
{
    struct text names = {0};
    keypad_add_names(&names, app_state(app), holders);
    if (holders)
        line_key(line, app_key(app, action), "%s (%s)", counter_label(counter), names.chars);
    text_free(&names);
}

static void add_main_phase(const struct app *app, struct line *line)
{
    const struct state *state = app_state(app);
    if (state_is_over(state)) {
        line_key(line, app_key(app, "recap"), "recap");
        line_key(line, app_key(app, "new-game"), "new game");
        return;
    }
    line_key(line, app_key(app, "next"), "next turn");
    if (session_view(app->session)->has_planar_die)
        line_key(line, app_key(app, "planar-die"), "planar die {%d}", state->die_cost);
    if (state->may_change_destination)
        line_key(line, app_key(app, "change-destination"), "change destination");
}

static void add_keys(const struct app *app, struct line *line, const struct prompt *prompt)
{
    if (prompt->kind == PROMPT_ROLL) {
        line_key(line, app_key(app, "proceed"), "roll");
        line_key(line, app_key(app, "real-roll"), "real dice");
    } else if (prompt->kind == PROMPT_RESPONSE) {
        line_key(line, app_key(app, "proceed"), "resolve");
        add_response(app, line, "spend-fork", COUNTER_FORK, prompt->can_fork);
        add_response(app, line, "spend-counter", COUNTER_COUNTER, prompt->can_counter);
        add_response(app, line, "spend-tune", COUNTER_TUNE, prompt->can_tune);
    } else {
        add_main_phase(app, line);
    }
}

void awaited_prompt(struct app *app, struct canvas *canvas, struct line *line)
{
    const struct prompt *prompt = session_prompt(app->session);
    if (question_highest(prompt) >= 0) {
        question_describe(app, canvas, line);
    } else {
        awaited_say(app, line);
        add_keys(app, line, prompt);
    }
    if (prompt->kind != PROMPT_NONE)
        question_tighten(app, canvas, line);
}

static void add_aids(const struct app *app, struct line *line)
{
    const entry_list *aids = &session_content(app->session)->variants;
    for (int i = 0; i < aids->count; i++)
        if (app_aid_key(app, aids->at[i]))
            line_key(line, aids->at[i]->hotkey, "%s", aids->at[i]->name);
}

static void add_passing_hints(const struct app *app, struct line *line)
{
    const struct view *view = session_view(app->session);
    if (app->dashboard.zoomed) {
        line_key(line, app_key(app, "next-pane"), "next pane");
        line_key(line, app_key(app, "zoom"), "leave zoom");
    }
    if (view->spots.count && view->spots.at[0].at_random)
        line_key(line, app_key(app, "pick-at-random"), "pick %d at random",
                 view->spots.at[0].at_random);
    if (history_redoable(session_history(app->session)))
        line_key(line, app_key(app, "redo"), "redo");
}

/* Cards and pools have numbers too, but nobody knows them. */
static bool is_answered_in_digits(const struct prompt *prompt)
{
    bool by_name = prompt->kind == PROMPT_QUESTION &&
                   (prompt->form == QUESTION_CARD || prompt->form == QUESTION_POOLS);
    return question_highest(prompt) >= 0 && !by_name;
}

void awaited_hints(const struct app *app, struct line *line)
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
    const struct state *state = app_state(app);
    const char *seats = arena_format(&line->arena, "1-%d", state->players.count);
    if (*app->keypad.answer.text) {
        line_key(line, "Enter", "answer");
        if (app->keypad.players) {
            line_key(line, "- + l s c k", "an entry for %s instead",
                     state_name(state, players_first(app->keypad.players)));
            line_key(line, app_key(app, "menu"), "their menu");
        }
        line_key(line, "Esc", "cancel");
        return;
    }
    add_passing_hints(app, line);
    if (is_answered_in_digits(session_prompt(app->session))) {
        line_key(line, "0-9 Enter", "answer");
        line_key(line, arena_format(&line->arena, "%s then - +", seats), "life");
    } else {
        line_key(line, seats, "life and counters");
    }
    add_aids(app, line);
    for (int i = 0; i < COUNT_OF(usual); i++)
        if (!app->dashboard.zoomed || !string_equal(usual[i][0], "zoom"))
            line_key(line, app_key(app, usual[i][0]), "%s", usual[i][1]);
}
