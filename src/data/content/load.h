/* Reads files into a content, which then owns all that came from them. */
#ifndef DATA_CONTENT_LOAD_H
#define DATA_CONTENT_LOAD_H

#include "data/content/content.h"

/*
 * Reads a file's text into the arena, and looks at its beginning for its kind and name. A plain
 * list becomes the YAML of a chart. After a failure, as much of that is filled in as is known.
 */
bool content_read_source(const char *path, struct source *source, struct arena *arena,
                         const struct warnings *warnings, struct error *error);
/* Whether the text is a chart, card or variant file, and so no plain list. */
bool content_is_yaml(const char *text);
/* Adds the paths of the shipped files, as content_add_shipped would read them. */
void content_list_shipped(const char *const *names, struct arena *arena, string_list *paths);

/* Adds a chart, card or variant file, or a plain list. After a failure the content is as it was. */
bool content_add_file(struct content *content, const char *path, const struct warnings *warnings,
                      struct error *error);
/*
 * Adds the source, whose text is copied. Pinned text was accepted once, and is spared every check
 * that the program can run without.
 */
bool content_add_source(struct content *content, const struct source *source, bool pinned,
                        const struct warnings *warnings, struct error *error);
/*
 * Adds the shipped charts, and the shipped card and variant files that have these NULL-terminated
 * names; with NULL, all of them.
 */
bool content_add_shipped(struct content *content, const char *const *names, struct error *error);
/* The same, but of the charts only the one that a game can open with. */
bool content_add_opening(struct content *content, const char *const *names, struct error *error);

/* Adds those of the user's own files that load, in silence. */
void content_add_users(struct content *content);
/* Adds every variant that is installed, to learn what they declare. */
void content_add_catalogue(struct content *content);

#endif
