#include "data/content/reference.h"

#include "data/paths.h"
#include "data/yaml/yaml.h"

static bool add_part(struct reference *reference, const char *variant, const char *part,
                     const struct node *list, struct error *error)
{
    static const char *const keys[] = {"title", "text", NULL};
    if (list && !node_expect(list, NODE_LIST, error))
        return false;
    for (int i = 0; i < node_length(list); i++) {
        const struct node *item = node_item(list, i);
        if (!node_expect_keys(item, keys, error) ||
            !node_require(item, "title", NODE_TEXT, error) ||
            !node_require(item, "text", NODE_TEXT, error))
            return false;
        *VEC_ADD(&reference->topics) = (struct topic){variant, part, node_get_text(item, "title"),
                                                      node_get_text(item, "text")};
    }
    return true;
}

static bool add_file(struct reference *reference, const char *path, const struct warnings *warnings,
                     struct error *error)
{
    static const char *const keys[] = {"rules", "errata",  "rulings", "commands",
                                       "terms", "variant", NULL};
    static const char *const parts[] = {"Rules", "Errata", "Rulings", "Commands", "Terms"};
    const struct node *root = yaml_load(&reference->arena, path, warnings, error);
    if (!root || !node_expect_keys(root, keys, error) ||
        !node_require(root, "variant", NODE_TEXT, error))
        return false;
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (!add_part(reference, node_get_text(root, "variant"), parts[i], node_get(root, keys[i]),
                      error))
            return false;
    return true;
}

bool reference_load_folder(struct reference *reference, const char *folder,
                           const struct warnings *warnings, struct error *error)
{
    string_list paths = {0};
    paths_list_yaml(folder, &reference->arena, &paths);
    bool done = paths.count ||
                error_at(error, folder, 0, 0, "the rules are not here; install Tableside again");
    for (int i = 0; done && i < paths.count; i++)
        done = add_file(reference, paths.at[i], warnings, error);
    VEC_FREE(&paths);
    if (!done)
        reference_free(reference);
    return done;
}

bool reference_load(struct reference *reference, struct error *error)
{
    if (reference->topics.count)
        return true;
    char *folder = paths_shipped("charts/rules");
    bool done = reference_load_folder(reference, folder, NULL, error);
    free(folder);
    return done;
}

void reference_free(struct reference *reference)
{
    VEC_FREE(&reference->topics);
    arena_free(&reference->arena);
}
