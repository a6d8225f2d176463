#include "ui/actions.h"

#include "base/name.h"
#include "play/command.h"
#include "rules/table/house.h"
#include "ui/app.h"
#include "ui/games.h"
#include "ui/overlays/overlays.h"
#include "ui/question.h"

static void proceed(struct app *app)
{
    const struct state *state = app_state(app);
    const struct prompt *prompt = session_prompt(app->session);
    if (prompt->kind == PROMPT_ROLL && prompt->needs_real_dice)
        real_roll_open(app);
    else if (prompt->kind == PROMPT_ROLL)
        app_submit(app, "roll");
    else if (prompt->kind == PROMPT_RESPONSE)
        app_submit(app, "pass");
    else if (prompt->kind == PROMPT_QUESTION && prompt->has_default)
        app_submit(app, "answer");
    else if (prompt->kind == PROMPT_QUESTION && question_wants_search(prompt))
        answers_open(app);
    else if (prompt->kind == PROMPT_QUESTION)
        app_say(app, "This has no usual answer: type a number, then Enter");
    else if (state_is_over(state))
        app_say(app, "The game is over");
    else
        app_say(app, "Nothing is owed: it is still %s's turn", state_name(state, state->active));
}

static void choose(struct app *app)
{
    const struct prompt *prompt = session_prompt(app->session);
    if (prompt->kind != PROMPT_QUESTION || prompt->form == QUESTION_NUMBER)
        proceed(app);
    else if (prompt->form == QUESTION_POOLS)
        pools_open(app);
    else
        answers_open(app);
}

static void roll_planar_die(struct app *app)
{
    if (house_is(app_state(app), "dice", "real") && session_view(app->session)->has_planar_die)
        faces_open(app);
    else
        app_submit(app, "planar");
}

static void insist(struct app *app)
{
    if (app->previous.forcible.length)
        app_finish(app, "force %s", app->previous.forcible.chars);
    else
        app_say(app, "Nothing has just been refused that could be forced");
}

static void zoom(struct app *app)
{
    const struct dashboard *now = &app->dashboard;
    app->dashboard = (struct dashboard){.focus = now->focus, .zoomed = !now->zoomed};
}

static void next_pane(struct app *app)
{
    app->dashboard.focus = dashboard_next_pane(app->session, app->dashboard.focus, 1);
}

static void previous_pane(struct app *app)
{
    app->dashboard.focus = dashboard_next_pane(app->session, app->dashboard.focus, -1);
}

static void back(struct app *app)
{
    app->dashboard = (struct dashboard){0};
}

/* The roll and the log scroll as one: up into the log's past, down into the roll's details. */
static enum pane scrolled(const struct dashboard *dashboard, enum pane pane, int direction)
{
    bool to_log = direction < 0 ? !dashboard->scroll[PANE_ROLL] : dashboard->scroll[PANE_LOG] > 0;
    return pane == PANE_ROLL && !dashboard->zoomed && to_log ? PANE_LOG : pane;
}

void actions_scroll(struct dashboard *dashboard, enum pane pane, int lines)
{
    pane = scrolled(dashboard, pane, lines);
    int *scroll = &dashboard->scroll[pane];
    *scroll = max_int(*scroll + (pane == PANE_LOG ? -lines : lines), 0);
}

static void turn_page(struct dashboard *dashboard, int direction)
{
    enum pane pane = scrolled(dashboard, dashboard->focus, direction);
    actions_scroll(dashboard, pane, direction * dashboard_page(dashboard, pane));
}

static void page_up(struct app *app)
{
    turn_page(&app->dashboard, -1);
}

static void page_down(struct app *app)
{
    turn_page(&app->dashboard, 1);
}

static void scroll_up(struct app *app)
{
    actions_scroll(&app->dashboard, app->dashboard.focus, -1);
}

static void scroll_down(struct app *app)
{
    actions_scroll(&app->dashboard, app->dashboard.focus, 1);
}

#define PLAY "Play"
#define PLANES "Planes"
#define TABLE "At the table"
#define LOOK_BACK "Looking back"
#define SCREEN "The screen"
#define PROGRAM "The program"

static const struct action actions[] = {
    {"proceed", PLAY, "Roll, resolve, or the usual answer", proceed, .key_only = true},
    {"choose", PLAY, "Pick an answer from a list", choose, .key_only = true},
    {"real-roll", PLAY, "Enter a roll of real dice", real_roll_open},
    {"spend-fork", PLAY, "Spend a RollFork, even just too late", respond_with_fork,
     .command = "fork"},
    {"spend-counter", PLAY, "Spend a CounterRoll", respond_with_counter, .command = "counter"},
    {"spend-tune", PLAY, "Spend a Chaos Tune", respond_with_tune, .command = "tune"},
    {"insist", PLAY, "Force what was just refused", insist, .key_only = true},

    {"planar-die", PLANES, "Roll the planar die", roll_planar_die, .command = "planar"},
    {"real-planar", PLANES, "Enter a real planar die", faces_open, .command = "planar"},
    {"change-destination", PLANES, "Change destination", destinations_open,
     .command = "destination"},
    {"pools", PLANES, "Read the pools, or choose them", pools_open, .command = "pool"},

    {"effects", TABLE, "Effects, worlds and notes", effects_open},
    {"pick-at-random", TABLE, "Pick cards at random", random_pick_open},
    {"helpers", TABLE, "Flip a coin, or throw dice", helpers_open},
    {"search", TABLE, "Search rows, cards and rules", search_open},
    {"browse-charts", TABLE, "Browse the charts, with odds", charts_open},

    {"slips", LOOK_BACK, "Take back or move an entry", slips_open},
    {"log", LOOK_BACK, "The log, by player and kind", log_view_open},
    {"life-chart", LOOK_BACK, "A graph of the life totals", life_chart_open},
    {"recap", LOOK_BACK, "The recap of the game", recap_open},

    {"zoom", SCREEN, "Zoom the roll, or the focused pane", zoom},
    {"next-pane", SCREEN, "Focus the next pane", next_pane, .key_only = true},
    {"previous-pane", SCREEN, "Focus the pane before", previous_pane, .key_only = true},
    {"page-up", SCREEN, "Scroll up a page", page_up, .key_only = true},
    {"page-down", SCREEN, "Scroll down a page", page_down, .key_only = true},
    {"scroll-up", SCREEN, "Scroll up a line", scroll_up, .key_only = true},
    {"scroll-down", SCREEN, "Scroll down a line", scroll_down, .key_only = true},
    {"back", SCREEN, "Leave a list, an entry or the zoom", back, .key_only = true},
    {"themes", SCREEN, "Change the colour theme", themes_open},

    {"menu", PROGRAM, "The menu of everything", menu_open, .key_only = true},
    {"command-line", PROGRAM, "Type a command", command_line_open},
    {"help", PROGRAM, "Help with the keys", help_open},
    {"new-game", PROGRAM, "New game, rematch or past game", games_set_up},
    {"quit", PROGRAM, "Quit; the game is kept", games_quit},
};

const struct action *action_at(int index)
{
    return index >= 0 && index < COUNT_OF(actions) ? &actions[index] : NULL;
}

const struct action *action_find(const char *name)
{
    for (int i = 0; i < COUNT_OF(actions); i++)
        if (name_equal(name, actions[i].name))
            return &actions[i];
    return NULL;
}

bool action_applies(const struct action *action, const struct state *state)
{
    return !action->command || command_applies(command_find(action->command), state);
}
