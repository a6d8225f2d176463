#include "ui/context/context.h"

#include "base/name.h"
#include "rules/engine/variants.h"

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

void context_list_preparations(const struct context *context, entry_list *aids)
{
    VARIANTS_EACH_ON (variant, session_content(context->session), context_state(context)) {
        const struct node *names = variant->entry ? node_get(variant->entry->node, "set-up") : NULL;
        for (int i = 0; i < node_length(names); i++)
            if (context_command(context, node_item(names, i)->text).aid)
                *VEC_ADD(aids) = context_command(context, node_item(names, i)->text).aid;
    }
}

const char *context_key(const struct context *context, const char *text)
{
    return keymap_label(&context->preferences.keymap, text);
}

bool context_is_key(const struct context *context, uint32_t key, const char *text)
{
    return name_equal(keymap_text(&context->preferences.keymap, key), text);
}

static uint32_t wanted_key(const struct entry *aid)
{
    uint32_t key;
    return aid->hotkey && key_parse(aid->hotkey, &key) ? key : 0;
}

static bool is_in_play(const struct context *context, const struct entry *aid)
{
    return context_has_command(context, aid->command) &&
           context_command(context, aid->command).aid == aid;
}

/* Of several that want the key, a user's own before a shipped one, and then the first. */
static const struct entry *aid_wanting(const struct context *context, uint32_t key)
{
    const struct entry *found = NULL;
    VEC_EACH (const struct entry *const, aid, &session_content(context->session)->variants)
        if (wanted_key(*aid) == key && is_in_play(context, *aid) &&
            (!found || (found->shipped && !(*aid)->shipped)))
            found = *aid;
    return found;
}

void context_lend_keys(struct context *context)
{
    VEC_EACH (struct binding, binding, &context->preferences.keymap.bindings)
        binding->is_lent = binding->yields && aid_wanting(context, binding->key);
}

uint32_t context_aid_key(const struct context *context, const struct entry *aid)
{
    uint32_t key = wanted_key(aid);
    bool is_free = key && !keymap_text(&context->preferences.keymap, key);
    return is_free && aid_wanting(context, key) == aid ? key : 0;
}

const char *context_bound_text(const struct context *context, uint32_t key)
{
    const char *text = keymap_text(&context->preferences.keymap, key);
    const struct entry *aid = key && !text ? aid_wanting(context, key) : NULL;
    return aid ? aid->command : text;
}
