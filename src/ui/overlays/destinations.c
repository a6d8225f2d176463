/* The planes that the active player could make their destination. */
#include "ui/overlays/overlays.h"

#include "base/words.h"
#include "ui/input/items.h"
#include "ui/overlays/picker.h"

static void add_plane(struct list *list, const struct card_view *card)
{
    struct item *item = items_add_pool_card(list, card);
    struct text command = {0};
    words_add(&command, "destination");
    words_add(&command, card->name);
    item->command = arena_string(&list->arena, command.chars);
    text_free(&command);
    items_number(list, item, list->items.count);
}

/* The present one is there to compare with; choosing it changes nothing. */
static void add_present(struct list *list, const struct card_view *card)
{
    struct item *item = items_add_pool_card(list, card);
    item->note = "keep this one";
    item->command = "back";
    items_number(list, item, 0);
}

struct request destinations_open(const struct context *context)
{
    const struct state *state = context_state(context);
    int player = state->blank_by ? state->blank_by : state->active;
    const struct view *view = session_view(context->session);
    struct picker *picker =
        picker_new(context, NULL, 0, "%s's new destination", state_name(state, player));
    VEC_EACH (const struct card_view, card, &view->cards)
        if (card->owner == player && card->zone == ZONE_POOL)
            add_plane(picker->list, card);
    if (!picker->list->items.count)
        return picker_instead(picker, request_say("%s has no pool of planes to choose from",
                                                  state_name(state, player)));
    VEC_EACH (const struct card_view, card, &view->cards)
        if (card->owner == player && card->zone == ZONE_DESTINATION)
            add_present(picker->list, card);
    return picker_open(picker);
}
