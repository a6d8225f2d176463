#include "data/content/draft.h"

#include "base/file.h"
#include "data/paths.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FIRST_ROW_LINE = 4 };

static const char *line_after(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* The line of its key, and those that are indented beneath it. */
static void add_member(struct text *out, const char *source, const struct node *member)
{
    for (int line = 1; line < member->key_line; line++)
        source = line_after(source);
    const char *end = line_after(source);
    while (*end == '\n' || (int)strspn(end, " ") >= member->key_column)
        end = line_after(end);
    text_add_chars(out, source, (size_t)(end - source));
}

static bool copy_row(const struct content *content, const struct entry *row, const char *path,
                     struct error *error)
{
    struct text copy = {0};
    text_add_format(&copy,
                    "# Delete this file to have the shipped row back.\nchart: %s\nreplace-rows:\n",
                    row->chart->name);
    VEC_EACH (const struct source, source, &content->sources)
        if (source->root == row->root)
            add_member(&copy, source->text, row->node);
    bool done = file_save(path, &copy, error);
    text_free(&copy);
    return done;
}

int draft_prepare(const struct content *content, const struct entry *row, struct text *path,
                  struct error *error)
{
    if (!row->shipped) {
        text_add(path, row->node->file);
        if (access(path->chars, F_OK) != 0)
            return error_set(error, "%s is not on this machine; put it back to edit it",
                             path->chars);
        /* A list's lines are not those of the chart that it was turned into. */
        return paths_is_yaml(path->chars) ? max_int(row->node->key_line, 1) : 1;
    }
    char *folder = paths_config("charts");
    text_add_format(path, "%s/%s-%d.yaml", folder, row->chart->name, row->number);
    free(folder);
    bool exists = access(path->chars, F_OK) == 0 || copy_row(content, row, path->chars, error);
    return exists ? FIRST_ROW_LINE : 0;
}
