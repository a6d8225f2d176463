/* Planar Ignition's pools: filled while the game asks for them, and read at any other time. */
#include "ui/overlays/overlays.h"

#include "ui/input/items.h"
#include "ui/overlays/picker.h"

static bool are_asked_for(const struct context *context)
{
    const struct prompt *prompt = session_prompt(context->session);
    return prompt->kind == PROMPT_QUESTION && prompt->form == QUESTION_POOLS;
}

/* Leaves the cursor on the first player who has none. */
static void fill_players(struct picker *picker)
{
    struct list *list = picker->list;
    items_add_players(list, context_state(picker->context),
                      state_living(context_state(picker->context)));
    for (int i = list->items.count - 1; i >= 0; i--) {
        struct item *item = &list->items.at[i];
        struct text planes = {0};
        VEC_EACH (const struct card_view, card, &session_view(picker->context->session)->cards) {
            if (card->owner == item->number) {
                text_separate(&planes, ", ");
                text_add(&planes, card->name);
            }
        }
        item->note = planes.length ? arena_string(&list->arena, planes.chars) : "no pool yet";
        if (!planes.length && picker->revision != picker->context->revision)
            list->cursor = i;
        text_free(&planes);
    }
}

/* Comes back to the pools if more are wanted. */
static struct request come_back(const struct context *context)
{
    return are_asked_for(context) ? pools_open(context) : request_taken(true);
}

static struct request build_pool(struct picker *picker, const struct item *item)
{
    return pool_builder_open(picker->context, item->number, come_back);
}

static struct request take_shortcut(struct picker *picker, uint32_t key)
{
    const struct item *player = list_current(picker->list);
    struct request request = request_taken(false);
    if (key == ' ')
        request = request_command("answer");
    else if (player && (key == 'l' || key == 'r'))
        request = request_command("pool %s %s", player->command, key == 'l' ? "last" : "random");
    request.then = come_back;
    return request;
}

static void describe_players(struct picker *picker, struct line *prompt, struct line *hints)
{
    const struct item *player = list_current(picker->list);
    line_say(prompt, ROLE_PROMPT, "%s's pool", player ? player->label : "nobody");
    line_key(prompt, "Enter", "choose planes");
    line_key(prompt, "l", "as in their last game");
    line_key(prompt, "r", "at random");
    line_key(hints, "Space", "deal all the rest");
}

static void fill_planes(struct picker *picker)
{
    const struct state *state = context_state(picker->context);
    for (int seat = 1; seat <= state->players.count; seat++) {
        int player = state_seated(state, seat);
        VEC_EACH (const struct card_view, card, &session_view(picker->context->session)->cards)
            if (card->owner == player)
                items_add_pool_card(picker->list, card)->heading = state_name(state, player);
    }
}

struct request pools_open(const struct context *context)
{
    static const struct picker_kind choosing = {.fill = fill_players,
                                                .choose = build_pool,
                                                .key = take_shortcut,
                                                .describe = describe_players};
    static const struct picker_kind reading = {
        .searches = true, .fill = fill_planes, .choose = reader_choose};
    if (are_asked_for(context))
        return picker_open(picker_new(context, &choosing, 0, "Pools of planes"));
    if (!session_view(context->session)->cards.count)
        return request_say("This game has no pools of planes");
    return picker_open(picker_new(context, &reading, 0, "Pools and destinations"));
}
