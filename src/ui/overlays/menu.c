/* The menu of everything: the variants' aids, the screen's actions and every command. */
#include "ui/overlays/overlays.h"

#include "base/name.h"
#include "play/command.h"
#include "ui/actions.h"
#include "ui/overlays/picker.h"

/* The item's key is only shown, since typing searches. Its name counts for more than its words. */
static void add(struct picker *picker, struct item item)
{
    item.note = item.command;
    item.key = item.tag != NULL;
    if (name_starts_with(item.command, picker->query.text))
        item.rank = name_equal(item.command, picker->query.text) ? RANK_EXACT : RANK_START;
    list_add(picker->list, item);
}

static void add_aids(struct app *app, struct picker *picker)
{
    const struct content *content = session_content(app->session);
    for (int i = 0; i < content->variants.count; i++) {
        const struct entry *aid = content->variants.at[i];
        if (aid->kind == ENTRY_AID && state_has_variant(app_state(app), aid->variant))
            add(picker, (struct item){.heading = content_variant(content, aid->variant)->name,
                                      .tag = app_aid_key(app, aid) ? aid->hotkey : NULL,
                                      .label = aid->name,
                                      .command = aid->command});
    }
}

static void add_actions(struct app *app, struct picker *picker)
{
    const struct action *action;
    for (int i = 0; (action = action_at(i)); i++)
        if (action_applies(action, app_state(app)) && !action->key_only)
            add(picker, (struct item){.heading = action->group,
                                      .tag = app_key(app, action->name),
                                      .label = action->help,
                                      .command = action->name});
}

static void add_commands(struct app *app, struct picker *picker)
{
    const struct command *command;
    for (int i = 0; (command = command_at(i)); i++)
        if (command_applies(command, app_state(app)))
            add(picker, (struct item){.heading = command->group,
                                      .tag = app_key(app, command->name),
                                      .label = command->help,
                                      .command = command->name});
}

static void fill(struct app *app, struct picker *picker)
{
    add_aids(app, picker);
    add_actions(app, picker);
    add_commands(app, picker);
}

static void choose(struct app *app, struct picker *picker, const struct item *item)
{
    (void)picker;
    if (action_find(item->command))
        app_perform(app, item->command);
    else
        form_open_command(app, item->label, item->command);
}

static void describe(struct app *app, struct picker *picker, struct line *prompt,
                     struct line *hints)
{
    const struct item *item = list_current(picker->list);
    const struct entry *aid =
        content_aid(session_content(app->session), item ? item->command : NULL);
    if (item)
        line_say(prompt, ROLE_PROMPT, "%s", aid ? aid->text : item->label);
    line_key(hints, "Enter", "do it");
}

void menu_open(struct app *app)
{
    static const struct picker_kind kind = {true, fill, choose, NULL, describe};
    picker_set_title(picker_open(app, &kind, 0), "Menu");
}
