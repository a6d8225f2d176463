#include "rules/script/check.h"
#include "base/file.h"
#include "cli/cli.h"
#include "data/content/load.h"
#include "data/paths.h"
#include "data/settings.h"
#include "data/theme/theme.h"
#include "play/command.h"
#include "ui/ui.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum file_kind { FILE_CONTENT, FILE_THEME, FILE_SETTINGS };

struct file {
    const char *path;
    enum file_kind kind;
    bool is_sound;
    entry_list entries; /* as it left them, since a later file may replace them */
};

struct checkup {
    VEC(struct file) files;
    struct content content;
    struct arena arena;
};

static void add_file(struct checkup *checkup, const char *path, enum file_kind kind)
{
    *VEC_ADD(&checkup->files) = (struct file){arena_string(&checkup->arena, path), kind};
}

static enum file_kind kind_of(const char *path)
{
    /* Themes and settings both have "theme", so it decides last. */
    static const struct {
        enum file_kind kind;
        const char *keys[7];
    } signs[] = {
        {FILE_CONTENT, {"chart", "cards", "variant", "rows"}},
        {FILE_THEME, {"roles", "based-on"}},
        {FILE_SETTINGS, {"theme", "keys", "new-game", "keep-awake", "remember-table", "ban"}},
    };
    struct stat status;
    bool can_be_read_twice = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    struct text text = {0};
    struct error ignored;
    int sign = can_be_read_twice && file_read_text(path, &text, &ignored) ? 0 : COUNT_OF(signs);
    while (sign < COUNT_OF(signs) && yaml_peek(text_string(&text), signs[sign].keys, NULL) < 0)
        sign++;
    text_free(&text);
    if (sign < COUNT_OF(signs))
        return signs[sign].kind;
    const char *slash = strrchr(path, '/');
    return string_equal(slash ? slash + 1 : path, SETTINGS_FILE) ? FILE_SETTINGS : FILE_CONTENT;
}

/* This and the next free the path that they are given. */
static void add_folder(struct checkup *checkup, char *folder, enum file_kind kind)
{
    string_list paths = {0};
    (kind == FILE_CONTENT ? paths_list_charts : paths_list_yaml)(folder, &checkup->arena, &paths);
    for (int i = 0; i < paths.count; i++)
        add_file(checkup, paths.at[i], kind);
    VEC_FREE(&paths);
    free(folder);
}

static void add_settings(struct checkup *checkup, char *path)
{
    if (access(path, F_OK) == 0)
        add_file(checkup, path, FILE_SETTINGS);
    free(path);
}

static void add_everything(struct checkup *checkup)
{
    VEC_EACH (const struct source, source, &checkup->content.sources)
        add_file(checkup, source->file, FILE_CONTENT);
    add_folder(checkup, paths_config("charts"), FILE_CONTENT);
    add_folder(checkup, paths_shipped("themes"), FILE_THEME);
    add_folder(checkup, paths_config("themes"), FILE_THEME);
    add_settings(checkup, paths_shipped(SETTINGS_SHIPPED));
    add_settings(checkup, paths_config(SETTINGS_FILE));
}

static void collect(const entry_list *entries, const char *path, entry_list *own)
{
    for (int i = 0; i < entries->count; i++)
        if (string_equal(entries->at[i]->node->file, path))
            *VEC_ADD(own) = entries->at[i];
}

static bool load(struct content *content, struct file *file, struct error *error)
{
    if (file->kind == FILE_THEME)
        return theme_check_file(file->path, &cli_warnings, error);
    if (file->kind == FILE_SETTINGS)
        return ui_check_settings(file->path, &cli_warnings, error);
    if (!content_add_file(content, file->path, &cli_warnings, error))
        return false;
    for (int i = 0; i < content->charts.count; i++)
        collect(&content->charts.at[i]->rows, file->path, &file->entries);
    collect(&content->cards, file->path, &file->entries);
    collect(&content->variants, file->path, &file->entries);
    VEC_EACH (const struct entry *, entry, &file->entries) {
        const struct node *name = node_get((*entry)->node, "command");
        if (name && command_hides_aid(name->text))
            warn_at(&cli_warnings, name->file, name->line, name->column,
                    "the built-in command \"%s\" hides this aid; rename it", name->text);
    }
    return true;
}

/* Steps wait until every file is in, since a chart may roll on a later one. */
static int check_files(struct checkup *checkup)
{
    int status = STATUS_DONE;
    struct error error;
    VEC_EACH (struct file, file, &checkup->files) {
        file->is_sound = load(&checkup->content, file, &error);
        if (!file->is_sound)
            status = cli_refuse(&error);
    }
    VEC_EACH (struct file, file, &checkup->files) {
        if (file->is_sound && check_entries(&checkup->content, &file->entries, &error))
            cli_print("%s: ok", file->path);
        else if (file->is_sound)
            status = cli_refuse(&error);
        VEC_FREE(&file->entries);
    }
    return status;
}

int cli_check(const struct options *options)
{
    struct checkup checkup = {0};
    struct error error;
    bool has_shipped = content_add_shipped(&checkup.content, NULL, &error);
    /* The user's folder is loaded only for named files to refer to. */
    if (options->operands.count)
        content_add_users(&checkup.content);
    else
        add_everything(&checkup);
    for (int i = 0; i < options->operands.count; i++)
        add_file(&checkup, options->operands.at[i], kind_of(options->operands.at[i]));
    int status = has_shipped ? check_files(&checkup) : cli_refuse(&error);
    VEC_FREE(&checkup.files);
    content_free(&checkup.content);
    arena_free(&checkup.arena);
    return status;
}
