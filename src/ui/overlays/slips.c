/* Takes back an earlier entry, or moves it to the right player, and leaves what came after. */
#include "ui/overlays/overlays.h"

#include "ui/input/items.h"
#include "ui/overlays/picker.h"

static struct request offer_fixes(struct picker *slips, const struct item *slip)
{
    struct picker *picker = picker_new(slips->context, NULL, 0, "%s", slip->label);
    struct list *list = picker->list;
    items_add_players(list, context_state(slips->context), ~0);
    VEC_EACH (struct item, item, &list->items) {
        item->label = arena_format(&list->arena, "Move it to %s", item->label);
        item->command = arena_format(&list->arena, "move %d %s", slip->number, item->command);
    }
    list->cursor = list->items.count;
    picker_offer(picker, 'x', "Take it back", "retract %d", slip->number);
    return picker_open(picker);
}

static struct request fix_at_once(struct picker *picker, uint32_t key)
{
    const struct item *slip = list_current(picker->list);
    if (slip && (key == 'x' || key == KEY_NAMED_DELETE))
        return request_command("retract %d", slip->number);
    if (slip && key_digit(key) > 0)
        return request_command("move %d %d", slip->number, key_digit(key));
    return request_taken(false);
}

static void describe(struct picker *picker, struct line *prompt, struct line *hints)
{
    line_say(prompt, ROLE_PROMPT, "Which entry was wrong? What came after it stands");
    line_key(hints, "x", "take it back");
    line_key(hints,
             arena_format(&hints->arena, "1-%d", context_state(picker->context)->players.count),
             "move it to that seat");
}

struct request slips_open_for(const struct context *context, int player)
{
    static const struct picker_kind kind = {false, NULL, offer_fixes, fix_at_once, describe};
    struct picker *picker = picker_new(context, &kind, 0, "Entries in the log, newest first");
    items_add_slips(picker->list, context->session, player);
    if (!picker->list->items.count)
        return picker_instead(picker,
                              request_say("There is no life or counter entry to take back"));
    return picker_open(picker);
}

struct request slips_open(const struct context *context)
{
    return slips_open_for(context, 0);
}
