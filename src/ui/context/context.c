#include "ui/context/context.h"

#include "base/name.h"

const struct state *context_state(const struct context *context)
{
    return context->session ? session_state(context->session) : NULL;
}

bool context_is_playing(const struct context *context)
{
    return context->session && !state_is_over(context_state(context));
}

struct command context_command(const struct context *context, const char *name)
{
    return command_named(session_content(context->session), context_state(context), name);
}

bool context_has_command(const struct context *context, const char *name)
{
    struct command command = context_command(context, name);
    return command.name &&
           command_applies(session_content(context->session), context_state(context), &command);
}

void context_list_commands(const struct context *context, command_list *list)
{
    command_list_all(session_content(context->session), context_state(context), list);
}

const char *context_key(const struct context *context, const char *text)
{
    return keymap_label(&context->preferences.keymap, text);
}

bool context_is_key(const struct context *context, uint32_t key, const char *text)
{
    return name_equal(keymap_text(&context->preferences.keymap, key), text);
}

uint32_t context_aid_key(const struct context *context, const struct entry *aid)
{
    uint32_t key;
    bool usable = aid->hotkey && context_has_command(context, aid->command) &&
                  context_command(context, aid->command).aid == aid &&
                  key_parse(aid->hotkey, &key) && !keymap_text(&context->preferences.keymap, key);
    return usable ? key : 0;
}

const char *context_bound_text(const struct context *context, uint32_t key)
{
    const entry_list *aids = &session_content(context->session)->variants;
    for (int i = 0; key && i < aids->count; i++)
        if (context_aid_key(context, aids->at[i]) == key)
            return aids->at[i]->command;
    return keymap_text(&context->preferences.keymap, key);
}
