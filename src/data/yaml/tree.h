/* Builds the tree from libyaml's events, within the limits. Private to yaml.c. */
#ifndef DATA_YAML_TREE_H
#define DATA_YAML_TREE_H

#include "data/yaml/node.h"

/* As yaml_parse, for text whose only line break is LF. */
const struct node *yaml_tree_build(struct arena *arena, const char *file, const char *text,
                                   size_t length, const struct warnings *warnings,
                                   struct error *error);

#endif
