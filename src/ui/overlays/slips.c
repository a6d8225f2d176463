/* Takes back an earlier entry, or moves it to the right player, and leaves what came after. */
#include "ui/overlays/overlays.h"

#include "play/commands/slips.h"
#include "ui/input/items.h"
#include "ui/overlays/picker.h"

static struct slip_offer offer_for(const struct picker *picker, const struct item *slip)
{
    const struct session *session = picker->context->session;
    return slips_offer(session_content(session), session_history(session), session_state(session),
                       slip->number);
}

static struct request offer_fixes(struct picker *slips, const struct item *slip)
{
    struct picker *picker = picker_new(slips->context, NULL, 0, "%s", slip->label);
    struct list *list = picker->list;
    struct slip_offer offer = offer_for(slips, slip);
    items_add_players(list, context_state(slips->context), offer.has_victim ? ~0 : 0);
    VEC_EACH (struct item, item, &list->items) {
        item->label = arena_format(&list->arena, "Move it to %s", item->label);
        item->command = arena_format(&list->arena, "move %d %s", slip->number, item->command);
    }
    list->cursor = list->items.count;
    picker_offer(picker, 'x', "Take it back", "retract %d", slip->number);
    if (offer.has_amount)
        picker_offer(picker, 'a', "Change the amount", "amend %d N", slip->number);
    if (offer.has_attacker)
        picker_offer(picker, 'f', "Change whom it came from", "amend %d from Q", slip->number);
    return picker_open(picker);
}

static struct request fix_at_once(struct picker *picker, uint32_t key)
{
    const struct item *slip = list_current(picker->list);
    if (slip && (key == 'x' || key == KEY_NAMED_DELETE))
        return request_command("retract %d", slip->number);
    if (slip && (key == 'a' || key == 'f')) {
        struct slip_offer offer = offer_for(picker, slip);
        if (!(key == 'a' ? offer.has_amount : offer.has_attacker))
            return request_say("That entry has no %s", key == 'a' ? "amount" : "attacker");
        struct request request =
            request_text(REQUEST_PERFORM, "amend %d %s", slip->number, key == 'a' ? "N" : "from Q");
        request.title = slip->label;
        return request;
    }
    if (slip && key_digit(key) > 0)
        return request_command("move %d %d", slip->number, key_digit(key));
    return request_taken(false);
}

static void describe(struct picker *picker, struct line *prompt, struct line *hints)
{
    line_say(prompt, ROLE_PROMPT, "Which entry was wrong? What came after it stands");
    struct slip_offer offer = offer_for(picker, list_current(picker->list));
    line_key(hints, "x", "take it back");
    line_key(hints, offer.has_amount ? "a" : NULL, "amount");
    line_key(hints, offer.has_attacker ? "f" : NULL, "from whom");
    line_key(hints,
             arena_format(&hints->arena, "1-%d", context_state(picker->context)->players.count),
             "to that seat");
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
