/* Where files are. A string that is returned is the caller's to free. No folder is made. */
#ifndef DATA_PATHS_H
#define DATA_PATHS_H

#include "base/arena.h"
#include "base/vec.h"
#include <stdbool.h>

/* A shipped file or folder, such as "charts/chaos.yaml" or "themes", installed or not. */
char *paths_shipped(const char *name);
/* A name under the user's tableside folder in XDG_CONFIG_HOME, XDG_STATE_HOME and so on. */
char *paths_config(const char *name);
char *paths_state(const char *name);
char *paths_data(const char *name);
char *paths_cache(const char *name);

/* Adds the paths of a folder's .yaml and .yml files, in order of name; none if it is missing. */
void paths_list_charts(const char *folder, struct arena *arena, string_list *paths);
/* The same with only YAML files. */
void paths_list_yaml(const char *folder, struct arena *arena, string_list *paths);
bool paths_is_yaml(const char *path);

#endif
