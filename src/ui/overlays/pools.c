/* Planar Ignition's pools: filled while the game asks for them, and read at any other time. */
#include "ui/overlays/overlays.h"

#include "ui/items.h"
#include "ui/overlays/picker.h"

static bool are_asked_for(const struct app *app)
{
    const struct prompt *prompt = session_prompt(app->session);
    return prompt->kind == PROMPT_QUESTION && prompt->form == QUESTION_POOLS;
}

/* Leaves the cursor on the first player who has none. */
static void fill_players(struct app *app, struct picker *picker)
{
    struct list *list = picker->list;
    items_add_players(list, app_state(app), state_living(app_state(app)));
    for (int i = list->items.count - 1; i >= 0; i--) {
        struct item *item = &list->items.at[i];
        struct text planes = {0};
        VEC_EACH (const struct card_view, card, &session_view(app->session)->cards) {
            if (card->owner == item->number) {
                text_separate(&planes, ", ");
                text_add(&planes, card->name);
            }
        }
        item->note = planes.length ? arena_string(&list->arena, planes.chars) : "no pool yet";
        if (!planes.length && picker->revision != app->revision)
            list->cursor = i;
        text_free(&planes);
    }
}

static void build_pool(struct app *app, struct picker *picker, const struct item *item)
{
    (void)picker;
    pool_builder_open(app, item->number);
}

void pools_submit(struct app *app, const char *command)
{
    if (app_finish(app, "%s", command) && are_asked_for(app))
        pools_open(app);
}

static bool take_shortcut(struct app *app, struct picker *picker, uint32_t key)
{
    const struct item *player = list_current(picker->list);
    struct arena *arena = &picker->list->arena;
    if (key == ' ')
        pools_submit(app, "answer");
    else if (player && (key == 'l' || key == 'r'))
        pools_submit(app, arena_format(arena, "pool %s %s", player->command,
                                       key == 'l' ? "last" : "random"));
    else
        return false;
    return true;
}

static void describe_players(struct app *app, struct picker *picker, struct line *prompt,
                             struct line *hints)
{
    (void)app;
    const struct item *player = list_current(picker->list);
    line_say(prompt, ROLE_PROMPT, "%s's pool", player ? player->label : "nobody");
    line_key(prompt, "Enter", "choose planes");
    line_key(prompt, "l", "as in their last game");
    line_key(prompt, "r", "at random");
    line_key(hints, "Space", "deal all the rest");
}

static void fill_planes(struct app *app, struct picker *picker)
{
    const struct state *state = app_state(app);
    for (int seat = 1; seat <= state->players.count; seat++) {
        int player = state_seated(state, seat);
        VEC_EACH (const struct card_view, card, &session_view(app->session)->cards)
            if (card->owner == player)
                items_add_pool_card(picker->list, card)->heading = state_name(state, player);
    }
}

void pools_open(struct app *app)
{
    static const struct picker_kind choosing = {.fill = fill_players,
                                                .choose = build_pool,
                                                .key = take_shortcut,
                                                .describe = describe_players};
    static const struct picker_kind reading = {
        .searches = true, .fill = fill_planes, .choose = reader_choose};
    if (are_asked_for(app))
        picker_set_title(picker_open(app, &choosing, 0), "Pools of planes");
    else if (session_view(app->session)->cards.count)
        picker_set_title(picker_open(app, &reading, 0), "Pools and destinations");
    else
        app_say(app, "This game has no pools of planes");
}
