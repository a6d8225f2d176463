#include "data/content/content.h"

#include "base/file.h"
#include "base/name.h"
#include "data/content/reading.h"
#include "data/paths.h"

#include <limits.h>
#include <string.h>

enum { FORMAT = 1 };

static const struct file_kind {
    const char *key;
    bool (*add)(const struct reading *reading, const struct node *root);
} file_kinds[] = {
    {"chart", reading_add_chart},
    {"cards", reading_add_cards},
    {"variant", reading_add_variant},
};

static const struct {
    const char *file;
    const char *variants[3];
} shipped_decks[] = {
    {"cards/planes.yaml", {"ignition", "planechase"}},
    {"cards/enchantments.yaml", {"enchantmentchase"}},
};

static bool check_format(const struct node *root, struct error *error)
{
    const struct node *format = node_get(root, "format");
    long long number = 0;
    if (!format || (format->text && string_to_number(format->text, &number) && number == FORMAT))
        return true;
    if (number > FORMAT)
        return node_error(format, error,
                          "this file is in format %lld, and this Tableside reads format 1; "
                          "install a newer one",
                          number);
    return node_error(format, error, "there is no such format; write \"format: 1\"");
}

static const struct file_kind *kind_of(const struct node *root)
{
    for (int i = 0; i < COUNT_OF(file_kinds); i++)
        if (node_get(root, file_kinds[i].key))
            return &file_kinds[i];
    return NULL;
}

static bool add_tree(const struct reading *reading, const struct node *root)
{
    const struct file_kind *kind = kind_of(root);
    if (!kind)
        return node_error(root, reading->error,
                          "the file does not say what it holds; begin it with \"chart: NAME\", "
                          "\"cards: NAME\" or \"variant: NAME\"");
    return check_format(root, reading->error) && kind->add(reading, root);
}

static void ignore_warning(void *context, const struct error *warning)
{
    (void)context;
    (void)warning;
}

bool content_add_source(struct content *content, const struct source *source, bool pinned,
                        const struct warnings *warnings, struct error *error)
{
    static const struct warnings unheard = {ignore_warning};
    if (pinned)
        warnings = NULL;
    else if (!warnings && !source->shipped)
        warnings = &unheard; /* the checks that refuse must still run */
    struct source kept = *source;
    kept.file = arena_string(&content->arena, source->file);
    kept.text = arena_chars(&content->arena, source->text, source->length);
    const struct node *root =
        yaml_parse(&content->arena, kept.file, kept.text, kept.length, warnings, error);
    if (!root || !add_tree(&(struct reading){content, !pinned, warnings, error}, root))
        return false;
    *VEC_ADD(&content->sources) = kept;
    return true;
}

static bool add_file(struct content *content, const char *path, bool shipped,
                     const struct warnings *warnings, struct error *error)
{
    struct text text = {0};
    bool done = file_read_text(path, &text, error) &&
                content_add_source(content,
                                   &(struct source){path, text_string(&text), text.length, shipped},
                                   false, warnings, error);
    text_free(&text);
    return done;
}

bool content_add_file(struct content *content, const char *path, const struct warnings *warnings,
                      struct error *error)
{
    return add_file(content, path, false, warnings, error);
}

static bool any_is_listed(const char *const *names, const char *const *list)
{
    while (*names && name_index(*names, list) < 0)
        names++;
    return *names != NULL;
}

/* A shipped variant's file is named after it. */
static void list_shipped_variants(const char *folder, const char *const *variants,
                                  struct arena *arena, string_list *paths)
{
    string_list all = {0};
    paths_list_yaml(arena_format(arena, "%s/variants", folder), arena, &all);
    for (int i = 0; i < all.count; i++) {
        const char *name = strrchr(all.at[i], '/') + 1;
        if (!variants || name_index(arena_chars(arena, name, strcspn(name, ".")), variants) >= 0)
            *VEC_ADD(paths) = all.at[i];
    }
    VEC_FREE(&all);
}

bool content_add_shipped(struct content *content, const char *const *variants, struct error *error)
{
    char *folder = paths_shipped("charts");
    struct arena arena = {0};
    string_list paths = {0};
    paths_list_yaml(folder, &arena, &paths);
    bool done = paths.count ||
                error_at(error, folder, 0, 0, "the shipped charts are missing; install again");
    for (int i = 0; i < COUNT_OF(shipped_decks); i++)
        if (!variants || any_is_listed(shipped_decks[i].variants, variants))
            *VEC_ADD(&paths) = arena_format(&arena, "%s/%s", folder, shipped_decks[i].file);
    list_shipped_variants(folder, variants, &arena, &paths);
    for (int i = 0; done && i < paths.count; i++)
        done = add_file(content, paths.at[i], true, NULL, error);
    VEC_FREE(&paths);
    arena_free(&arena);
    free(folder);
    return done;
}

bool content_add_users(struct content *content, const struct warnings *warnings,
                       struct error *error)
{
    char *folder = paths_config("charts");
    struct arena arena = {0};
    string_list paths = {0};
    paths_list_yaml(folder, &arena, &paths);
    bool done = true;
    for (int i = 0; done && i < paths.count; i++)
        done = content_add_file(content, paths.at[i], warnings, error);
    VEC_FREE(&paths);
    arena_free(&arena);
    free(folder);
    return done;
}

void content_free(struct content *content)
{
    VEC_EACH (struct chart *, chart, &content->charts) {
        VEC_FREE(&(*chart)->rows);
        VEC_FREE(&(*chart)->ranges);
    }
    VEC_FREE(&content->charts);
    VEC_FREE(&content->cards);
    VEC_FREE(&content->variants);
    VEC_FREE(&content->sources);
    lookup_free(&content->card_places);
    arena_free(&content->arena);
}

/* The only entry that could have the key. */
static const struct entry *candidate(const struct content *content, const char *key)
{
    size_t length = strcspn(key, "/");
    if (!key[length])
        return NULL;
    const char *rest = key + length + 1;
    if (string_starts_with(key, "card/"))
        return content_card(content, rest);
    if (string_starts_with(key, "variant/"))
        return content_variant(content, rest);
    if (string_starts_with(key, "aid/"))
        return content_aid(content, rest);
    long long number = 0;
    if (!string_to_number(rest, &number) || llabs(number) > INT_MAX)
        return NULL;
    VEC_EACH (struct chart *const, chart, &content->charts)
        if (strncmp((*chart)->name, key, length) == 0 && !(*chart)->name[length])
            return chart_row(*chart, (int)number);
    return NULL;
}

const struct entry *content_entry(const struct content *content, const char *key)
{
    const struct entry *entry = key ? candidate(content, key) : NULL;
    return entry && strcmp(entry->key, key) == 0 ? entry : NULL;
}

const struct chart *content_chart(const struct content *content, const char *name)
{
    VEC_EACH (struct chart *const, chart, &content->charts)
        if (name_equal((*chart)->name, name))
            return *chart;
    return NULL;
}

const struct entry *content_card(const struct content *content, const char *name)
{
    if (!name)
        return NULL;
    struct text folded = {0};
    name_fold(&folded, name);
    int place = lookup_get(&content->card_places, text_string(&folded));
    text_free(&folded);
    return place < 0 ? NULL : content->cards.at[place];
}

const struct entry *content_variant(const struct content *content, const char *name)
{
    VEC_EACH (const struct entry *const, entry, &content->variants)
        if ((*entry)->kind == ENTRY_VARIANT && name_equal((*entry)->variant, name))
            return *entry;
    return NULL;
}

const struct entry *content_aid(const struct content *content, const char *command)
{
    VEC_EACH (const struct entry *const, entry, &content->variants)
        if (name_equal((*entry)->command, command))
            return *entry;
    return NULL;
}
