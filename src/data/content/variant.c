#include "base/name.h"
#include "data/content/reading.h"

enum { MOST_AIDS = 200 };

static const char *const file_keys[] = {"variant", "format", "title", "text",
                                        "help",    "do",     "aids",  NULL};
static const char *const aid_keys[] = {"command", "name", "text", "help", "at-random",
                                       "card",    "key",  "do",   NULL};

static const struct entry *read_variant(const struct reading *reading, const struct node *root)
{
    struct arena *arena = &reading->content->arena;
    if (!reading_expect_keys(reading, root, file_keys))
        return NULL;
    const char *name = reading_word(reading, root, "variant");
    if (!name)
        return NULL;
    struct entry *variant = arena_alloc(arena, sizeof *variant);
    *variant = (struct entry){.kind = ENTRY_VARIANT,
                              .key = arena_format(arena, "variant/%s", name),
                              .name = name,
                              .text = "",
                              .node = root,
                              .variant = name};
    bool done = reading_optional_text(reading, root, "title", &variant->name) &&
                reading_optional_text(reading, root, "text", &variant->text) &&
                reading_optional_text(reading, root, "help", &variant->help);
    return done ? variant : NULL;
}

/* Entries holds the variant and its aids so far. */
static bool check_command_is_free(const struct reading *reading, const struct entry *aid,
                                  const entry_list *entries)
{
    const struct entry *rival = content_aid(reading->content, aid->command);
    if (rival && name_equal(rival->variant, aid->variant))
        rival = NULL;
    for (int i = 1; i < entries->count; i++)
        if (name_equal(entries->at[i]->command, aid->command))
            rival = entries->at[i];
    return !rival || node_error(node_get(aid->node, "command"), reading->error,
                                "the variant \"%.60s\" already has a command \"%.60s\"; rename one",
                                rival->variant, aid->command);
}

static bool add_aid(const struct reading *reading, const struct node *map, entry_list *entries)
{
    struct entry *aid = reading_entry(reading, map, aid_keys, ENTRY_AID);
    if (!aid)
        return false;
    aid->variant = entries->at[0]->variant;
    aid->command = reading_word(reading, map, "command");
    if (!aid->command || !check_command_is_free(reading, aid, entries) ||
        !reading_optional_text(reading, map, "card", &aid->card_prompt) ||
        !reading_optional_text(reading, map, "key", &aid->hotkey))
        return false;
    aid->key = arena_format(&reading->content->arena, "aid/%s", aid->command);
    *VEC_ADD(entries) = aid;
    return true;
}

static bool add_aids(const struct reading *reading, const struct node *aids, entry_list *entries)
{
    if (!node_expect(aids, NODE_LIST, reading->error))
        return false;
    if (aids->count > MOST_AIDS)
        return node_error(&aids->items[MOST_AIDS], reading->error,
                          "the variant is over the limit of %d aids; split it", MOST_AIDS);
    for (int i = 0; i < aids->count; i++)
        if (!add_aid(reading, &aids->items[i], entries))
            return false;
    return true;
}

bool reading_add_variant(const struct reading *reading, const struct node *root)
{
    const struct entry *variant = read_variant(reading, root);
    if (!variant)
        return false;
    entry_list entries = {0};
    *VEC_ADD(&entries) = variant;
    const struct node *aids = node_get(root, "aids");
    bool done = !aids || add_aids(reading, aids, &entries);
    entry_list *variants = &reading->content->variants;
    for (int i = variants->count - 1; done && i >= 0; i--)
        if (name_equal(variants->at[i]->variant, variant->variant))
            VEC_REMOVE(variants, i);
    for (int i = 0; done && i < entries.count; i++)
        *VEC_ADD(variants) = entries.at[i];
    VEC_FREE(&entries);
    return done;
}
