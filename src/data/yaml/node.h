/* A value of a YAML file, which knows where it was written. Nodes and strings are their arena's. */
#ifndef DATA_YAML_NODE_H
#define DATA_YAML_NODE_H

#include "base/arena.h"
#include "base/error.h"

enum node_kind { NODE_TEXT, NODE_LIST, NODE_MAP };

struct node {
    enum node_kind kind;
    int count;          /* of a list's items or a map's members */
    struct node *items; /* in the order written */
    const char *text;   /* of a NODE_TEXT, "" if left empty; otherwise NULL */
    const char *key;    /* of a map's member; otherwise NULL */
    const char *file;
    int line, column;         /* of the value, from 1 */
    int key_line, key_column; /* of the key */
};

/* Lenient lookups: NULL if map is NULL or no map, or the member is missing or of another kind. */
const struct node *node_get(const struct node *map, const char *key);
const char *node_get_text(const struct node *map, const char *key);
/* yes, true and on, or their opposites, in any case; the fallback for anything else or NULL. */
bool node_truth(const struct node *node, bool fallback);

/* Where one value may stand for a list of one: the number of items (0 for NULL), and each. */
int node_length(const struct node *node);
const struct node *node_item(const struct node *node, int index);

/* Checks, which fill in the error with the node's place and a fix. All fail with false. */
bool node_error(const struct node *node, struct error *error, const char *format, ...)
    PRINTF_LIKE(3, 4);
bool node_key_error(const struct node *member, struct error *error, const char *format, ...)
    PRINTF_LIKE(3, 4);
bool node_expect(const struct node *node, enum node_kind kind, struct error *error);
bool node_expect_truth(const struct node *node, struct error *error);
bool node_expect_number(const struct node *node, int lowest, int highest, int *number,
                        struct error *error);
/* A map with no key outside the NULL-terminated list. Suggests the nearest. */
bool node_expect_keys(const struct node *map, const char *const *keys, struct error *error);
/* The member, or NULL and an error if it is missing, empty or of another kind. */
const struct node *node_require(const struct node *map, const char *key, enum node_kind kind,
                                struct error *error);

#endif
