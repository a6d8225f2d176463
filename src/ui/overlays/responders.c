/* Spends a RollFork, CounterRoll or Chaos Tune, asking whose only if several could. */
#include "ui/overlays/overlays.h"

#include "play/command.h"
#include "ui/items.h"
#include "ui/overlays/picker.h"

static struct late_responders responders(struct app *app)
{
    const struct prompt *prompt = session_prompt(app->session);
    if (prompt->kind == PROMPT_RESPONSE)
        return (struct late_responders){prompt->can_fork, prompt->can_counter, prompt->can_tune};
    return command_late_responders(session_content(app->session), session_history(app->session),
                                   app_state(app), session_pool(app->session));
}

static int holders(const struct state *state, const char *counter)
{
    int players = 0;
    for (int id = 1; id <= state->players.count; id++)
        if (player_counter(state_player(state, id), counter))
            players |= PLAYER_BIT(id);
    return players;
}

/* If nobody is able to, a holder's attempt is made all the same, for the game's own reason. */
static void respond(struct app *app, const char *command, const char *blank, const char *counter,
                    int able)
{
    const struct state *state = app_state(app);
    int players = able ? able : holders(state, counter);
    if (!players) {
        app_say(app, "Nobody holds a %s", counter_label(counter));
        return;
    }
    struct picker *picker = picker_open(app, NULL, 0);
    picker_set_title(picker, "Whose %s?", counter_label(counter));
    struct list *list = picker->list;
    items_add_players(list, state, players);
    VEC_EACH (struct item, item, &list->items) {
        int count = player_counter(state_player(state, item->number), counter);
        item->note = arena_format(&list->arena, "holds %d", count);
        item->command = arena_format(&list->arena, "%s %s%s", command, item->command, blank);
    }
    if (list->items.count == 1) {
        app_close(app);
        app_perform(app, list->items.at[0].command);
    }
}

void respond_with_fork(struct app *app)
{
    respond(app, "fork", "", COUNTER_FORK, responders(app).can_fork);
}

void respond_with_counter(struct app *app)
{
    respond(app, "counter", "", COUNTER_COUNTER, responders(app).can_counter);
}

void respond_with_tune(struct app *app)
{
    respond(app, "tune", " N", COUNTER_TUNE, responders(app).can_tune);
}
