/* Takes back an earlier entry, or moves it to the right player, and leaves what came after. */
#include "ui/overlays/overlays.h"

#include "ui/items.h"
#include "ui/overlays/picker.h"

static void offer_fixes(struct app *app, struct picker *slips, const struct item *slip)
{
    (void)slips;
    struct picker *picker = picker_open(app, NULL, 0);
    struct list *list = picker->list;
    picker_set_title(picker, "%s", slip->label);
    items_add_players(list, app_state(app), ~0);
    VEC_EACH (struct item, item, &list->items) {
        item->label = arena_format(&list->arena, "Move it to %s", item->label);
        item->command = arena_format(&list->arena, "move %d %s", slip->number, item->command);
    }
    list->cursor = list->items.count;
    picker_offer(picker, 'x', "Take it back", "retract %d", slip->number);
}

static bool fix_at_once(struct app *app, struct picker *picker, uint32_t key)
{
    const struct item *slip = list_current(picker->list);
    if (slip && (key == 'x' || key == KEY_NAMED_DELETE))
        app_finish(app, "retract %d", slip->number);
    else if (slip && key_digit(key) > 0)
        app_finish(app, "move %d %d", slip->number, key_digit(key));
    else
        return false;
    return true;
}

static void describe(struct app *app, struct picker *picker, struct line *prompt,
                     struct line *hints)
{
    (void)picker;
    line_say(prompt, ROLE_PROMPT, "Which entry was wrong? What came after it stands");
    line_key(hints, "x", "take it back");
    line_key(hints, arena_format(&hints->arena, "1-%d", app_state(app)->players.count),
             "move it to that seat");
}

void slips_open_for(struct app *app, int player)
{
    static const struct picker_kind kind = {false, NULL, offer_fixes, fix_at_once, describe};
    struct picker *picker = picker_open(app, &kind, 0);
    picker_set_title(picker, "Entries in the log, newest first");
    items_add_slips(picker->list, app->session, player);
    if (!picker->list->items.count) {
        app_close(app);
        app_say(app, "There is no life or counter entry to take back");
    }
}

void slips_open(struct app *app)
{
    slips_open_for(app, 0);
}
