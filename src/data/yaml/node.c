#include "data/yaml/node.h"

#include "base/name.h"

#include <string.h>

static const char *const yes_words[] = {"yes", "true", "on", NULL};
static const char *const no_words[] = {"no", "false", "off", NULL};

const struct node *node_get(const struct node *map, const char *key)
{
    if (!map || map->kind != NODE_MAP)
        return NULL;
    for (int i = 0; i < map->count; i++)
        if (string_equal(map->items[i].key, key))
            return &map->items[i];
    return NULL;
}

const char *node_get_text(const struct node *map, const char *key)
{
    const struct node *member = node_get(map, key);
    return member ? member->text : NULL;
}

bool node_truth(const struct node *node, bool fallback)
{
    if (!node)
        return fallback;
    return fallback ? name_index(node->text, no_words) < 0 : name_index(node->text, yes_words) >= 0;
}

int node_length(const struct node *node)
{
    if (!node)
        return 0;
    return node->kind == NODE_LIST ? node->count : 1;
}

const struct node *node_item(const struct node *node, int index)
{
    if (index < 0 || index >= node_length(node))
        return NULL;
    return node->kind == NODE_LIST ? &node->items[index] : node;
}

bool node_error(const struct node *node, struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_describe(error, format, arguments);
    va_end(arguments);
    error_place(error, node->file, node->line, node->column);
    return false;
}

bool node_key_error(const struct node *member, struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_describe(error, format, arguments);
    va_end(arguments);
    if (member->key)
        error_place(error, member->file, member->key_line, member->key_column);
    else
        error_place(error, member->file, member->line, member->column);
    return false;
}

static const char *kind_name(const struct node *node)
{
    if (node->text)
        return *node->text ? "a text" : "nothing";
    return node->kind == NODE_LIST ? "a list" : "keys";
}

static const char *how_to_write(const struct node *node, enum node_kind wanted)
{
    if (wanted == NODE_LIST)
        return "start each item on a line of its own with a dash and a space";
    if (wanted == NODE_TEXT)
        return "put a text in double quotes if it holds \": \" or starts with {, [ or a dash";
    if (!node->text)
        return "leave out the dashes or brackets";
    if (strchr(node->text, ':'))
        return "put a space after the colon";
    return "write each as \"key: value\" on a line of its own, indented under what it belongs to";
}

bool node_expect(const struct node *node, enum node_kind kind, struct error *error)
{
    static const char *const wanted[] = {"a text", "a list", "keys"};
    if (node->kind == kind)
        return true;
    if (node->key)
        return node_error(node, error, "\"%.60s\" needs %s, but has %s; %s", node->key,
                          wanted[kind], kind_name(node), how_to_write(node, kind));
    return node_error(node, error, "expected %s here, but found %s; %s", wanted[kind],
                      kind_name(node), how_to_write(node, kind));
}

bool node_expect_truth(const struct node *node, struct error *error)
{
    return node_truth(node, true) == node_truth(node, false) ||
           node_error(node, error, "\"%.60s\" is neither yes nor no; write one of those",
                      node->text ? node->text : kind_name(node));
}

bool node_expect_number(const struct node *node, int lowest, int highest, int *number,
                        struct error *error)
{
    long long value = 0;
    if (!node->text || !string_to_number(node->text, &value) || value < lowest || value > highest)
        return node_error(node, error, "\"%.60s\" will not do here; write a number from %d to %d",
                          node->text ? node->text : kind_name(node), lowest, highest);
    *number = (int)value;
    return true;
}

static bool is_listed(const char *key, const char *const *keys)
{
    while (*keys && !string_equal(*keys, key))
        keys++;
    return *keys != NULL;
}

static bool refuse_key(const struct node *member, const char *const *keys, struct error *error)
{
    struct nearest nearest = {.typed = member->key};
    struct text known = {0};
    for (; *keys; keys++) {
        nearest_consider(&nearest, *keys);
        text_add(&known, known.length ? ", " : "check its indentation, or use one of ");
        text_add(&known, *keys);
    }
    node_key_error(member, error, "unknown key \"%.60s\"; %s", member->key,
                   nearest_hint(&nearest, known.length ? text_string(&known) : "remove it").text);
    text_free(&known);
    return false;
}

bool node_expect_keys(const struct node *map, const char *const *keys, struct error *error)
{
    if (!node_expect(map, NODE_MAP, error))
        return false;
    for (int i = 0; i < map->count; i++)
        if (!is_listed(map->items[i].key, keys))
            return refuse_key(&map->items[i], keys, error);
    return true;
}

const struct node *node_require(const struct node *map, const char *key, enum node_kind kind,
                                struct error *error)
{
    const struct node *member = node_get(map, key);
    if (!member)
        node_key_error(map, error, "\"%s\" is missing; add a line \"%s: ...\" here", key, key);
    else if (member->text ? !member->text[strspn(member->text, " ")] : !member->count)
        node_key_error(member, error, "\"%s\" is empty; fill it in", key);
    else if (node_expect(member, kind, error))
        return member;
    return NULL;
}
