/* The menu of everything: the variants' aids, the screen's actions and every command. */
#include "ui/overlays/overlays.h"

#include "base/name.h"
#include "play/command.h"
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

static void add_aids(struct picker *picker)
{
    const struct content *content = session_content(picker->context->session);
    for (int i = 0; i < content->variants.count; i++) {
        const struct entry *aid = content->variants.at[i];
        if (aid->kind == ENTRY_AID &&
            state_has_variant(context_state(picker->context), aid->variant))
            add(picker,
                (struct item){.heading = content_variant(content, aid->variant)->name,
                              .tag = context_aid_key(picker->context, aid) ? aid->hotkey : NULL,
                              .label = aid->name,
                              .command = aid->command});
    }
}

static void add_actions(struct picker *picker)
{
    for (const struct action *action = picker->context->preferences.actions; action->name; action++)
        if (action_applies(action, context_state(picker->context)) && !action->key_only)
            add(picker, (struct item){.heading = action->group,
                                      .tag = context_key(picker->context, action->name),
                                      .label = action->help,
                                      .command = action->name});
}

static void add_commands(struct picker *picker)
{
    const struct command *command;
    for (int i = 0; (command = command_at(i)); i++)
        if (command_applies(command, context_state(picker->context)))
            add(picker, (struct item){.heading = command->group,
                                      .tag = context_key(picker->context, command->name),
                                      .label = command->help,
                                      .command = command->name});
}

static void fill(struct picker *picker)
{
    add_aids(picker);
    add_actions(picker);
    add_commands(picker);
}

static struct request choose(struct picker *picker, const struct item *item)
{
    if (action_find(picker->context->preferences.actions, item->command))
        return picker_perform(picker, item);
    return form_open_command(picker->context, item->label, item->command);
}

static void describe(struct picker *picker, struct line *prompt, struct line *hints)
{
    const struct item *item = list_current(picker->list);
    const struct entry *aid =
        content_aid(session_content(picker->context->session), item ? item->command : NULL);
    if (item)
        line_say(prompt, ROLE_PROMPT, "%s", aid ? aid->text : item->label);
    line_key(hints, "Enter", "do it");
}

struct request menu_open(const struct context *context)
{
    static const struct picker_kind kind = {true, fill, choose, NULL, describe};
    return picker_open(picker_new(context, &kind, 0, "Menu"));
}
