#include "ui/context/appearance.h"

#include "base/file.h"
#include "data/paths.h"

#include <string.h>
#include <sys/stat.h>

#define MEMORY_FILE "theme"

static bool appearance_switch(struct appearance *appearance, const char *name, struct error *error)
{
    appearance->changed = true;
    return theme_load(name, &appearance->theme, NULL, error);
}

static bool is_outranked(const struct stat *memory, const struct settings *settings)
{
    char *users = paths_config(SETTINGS_FILE);
    struct stat edited;
    bool outranked = settings->theme && string_equal(settings->theme->file, users) &&
                     stat(users, &edited) == 0 && edited.st_mtime > memory->st_mtime;
    free(users);
    return outranked;
}

static bool recall(struct appearance *appearance, const struct settings *settings)
{
    char *path = paths_state(MEMORY_FILE);
    struct stat memory;
    struct text name = {0};
    struct error ignored;
    bool found = stat(path, &memory) == 0 && !is_outranked(&memory, settings) &&
                 file_read_text(path, &name, &ignored);
    text_truncate(&name, strcspn(text_string(&name), "\n"));
    found = found && appearance_switch(appearance, text_string(&name), &ignored);
    text_free(&name);
    free(path);
    return found;
}

bool appearance_follow(struct appearance *appearance, const struct settings *settings,
                       struct error *error)
{
    const struct node *stated = settings->theme;
    if (appearance_switch(appearance, stated ? stated->text : NULL, error))
        return true;
    if (stated && !error->line)
        error_place(error, stated->file, stated->line, stated->column);
    return false;
}

bool appearance_start(struct appearance *appearance, const char *name,
                      const struct settings *settings, struct error *error)
{
    if (name ? appearance_switch(appearance, name, error)
             : recall(appearance, settings) || appearance_follow(appearance, settings, error))
        return true;
    struct error ignored;
    appearance_switch(appearance, NULL, &ignored);
    return false;
}

void appearance_remember(const struct appearance *appearance)
{
    char *path = paths_state(MEMORY_FILE);
    struct text line = {0};
    struct error ignored;
    text_add_format(&line, "%s\n", appearance->theme.name);
    file_save(path, &line, &ignored);
    text_free(&line);
    free(path);
}
