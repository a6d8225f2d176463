/* Spends a RollFork, CounterRoll or Chaos Tune, asking whose only if several could. */
#include "ui/overlays/overlays.h"

#include "play/command.h"
#include "play/commands/rewind.h"
#include "ui/input/items.h"
#include "ui/overlays/picker.h"

static struct late_responders responders(const struct context *context)
{
    const struct prompt *prompt = session_prompt(context->session);
    if (prompt->kind == PROMPT_RESPONSE)
        return (struct late_responders){prompt->can_fork, prompt->can_counter, prompt->can_tune};
    return rewind_late_responders(session_content(context->session),
                                  session_history(context->session), context_state(context),
                                  session_pool(context->session));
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
static struct request respond(const struct context *context, const char *command, const char *blank,
                              const char *counter, int able)
{
    const struct state *state = context_state(context);
    int players = able ? able : holders(state, counter);
    if (!players)
        return request_say("Nobody holds a %s", counter_label(counter));
    struct picker *picker = picker_new(context, NULL, 0, "Whose %s?", counter_label(counter));
    struct list *list = picker->list;
    items_add_players(list, state, players);
    VEC_EACH (struct item, item, &list->items) {
        int count = player_counter(state_player(state, item->number), counter);
        item->note = arena_format(&list->arena, "holds %d", count);
        item->command = arena_format(&list->arena, "%s %s%s", command, item->command, blank);
    }
    if (list->items.count > 1)
        return picker_open(picker);
    return picker_instead(picker, request_text(REQUEST_PERFORM, "%s", list->items.at[0].command));
}

struct request respond_with_fork(const struct context *context)
{
    return respond(context, "fork", "", COUNTER_FORK, responders(context).can_fork);
}

struct request respond_with_counter(const struct context *context)
{
    return respond(context, "counter", "", COUNTER_COUNTER, responders(context).can_counter);
}

struct request respond_with_tune(const struct context *context)
{
    return respond(context, "tune", " N", COUNTER_TUNE, responders(context).can_tune);
}
