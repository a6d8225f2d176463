/* Where files are. Each function returns a string that the caller frees, and makes no folder. */
#ifndef DATA_PATHS_H
#define DATA_PATHS_H

/* A shipped file or folder, such as "charts/chaos.yaml" or "themes", installed or not. */
char *paths_shipped(const char *name);
/* A name under the user's tableside folder in XDG_CONFIG_HOME, XDG_STATE_HOME or XDG_DATA_HOME. */
char *paths_config(const char *name);
char *paths_state(const char *name);
char *paths_data(const char *name);

#endif
