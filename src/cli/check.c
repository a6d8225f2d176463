#include "rules/check.h"
#include "cli/cli.h"
#include "data/paths.h"
#include "data/settings.h"
#include "data/theme.h"
#include "ui/ui.h"

#include <unistd.h>

enum file_kind { FILE_CONTENT, FILE_THEME, FILE_SETTINGS };

struct file {
    const char *path;
    enum file_kind kind;
};

struct checkup {
    VEC(struct file) files;
    struct content content;
    struct error last; /* a fault in one chart stops the check of every other, but is told once */
    int status;
    struct arena arena;
};

static void report(struct checkup *checkup, const struct error *error)
{
    const struct error *last = &checkup->last;
    if (!string_equal(last->file, error->file) || last->line != error->line ||
        !string_equal(last->message, error->message))
        checkup->status = cli_refuse(error);
    checkup->last = *error;
}

static enum file_kind kind_by_keys(const struct node *root)
{
    static const char *const content_keys[] = {"chart", "cards", "variant", "rows", "replace-rows"};
    for (int i = 0; i < COUNT_OF(content_keys); i++)
        if (node_get(root, content_keys[i]))
            return FILE_CONTENT;
    return node_get(root, "roles") ? FILE_THEME : FILE_SETTINGS;
}

static void add_named_file(struct checkup *checkup, const char *path)
{
    struct arena arena = {0};
    struct error error;
    const struct node *root = yaml_load(&arena, path, NULL, &error);
    if (root)
        *VEC_ADD(&checkup->files) = (struct file){path, kind_by_keys(root)};
    else
        report(checkup, &error);
    arena_free(&arena);
}

/* Frees the folder's name. */
static void add_folder(struct checkup *checkup, char *folder, enum file_kind kind)
{
    string_list paths = {0};
    paths_list_yaml(folder, &checkup->arena, &paths);
    for (int i = 0; i < paths.count; i++)
        *VEC_ADD(&checkup->files) = (struct file){paths.at[i], kind};
    VEC_FREE(&paths);
    free(folder);
}

/* Frees the path. */
static void add_settings(struct checkup *checkup, char *path)
{
    if (access(path, F_OK) == 0)
        *VEC_ADD(&checkup->files) =
            (struct file){arena_string(&checkup->arena, path), FILE_SETTINGS};
    free(path);
}

static void add_everything(struct checkup *checkup)
{
    VEC_EACH (const struct source, source, &checkup->content.sources)
        *VEC_ADD(&checkup->files) = (struct file){source->file, FILE_CONTENT};
    add_folder(checkup, paths_config("charts"), FILE_CONTENT);
    add_folder(checkup, paths_shipped("themes"), FILE_THEME);
    add_folder(checkup, paths_config("themes"), FILE_THEME);
    add_settings(checkup, paths_shipped(SETTINGS_SHIPPED));
    add_settings(checkup, paths_config(SETTINGS_FILE));
}

/* A chart may roll on one in a later file. Any fault is found again when its own turn comes. */
static void load_ahead(struct checkup *checkup)
{
    struct error ignored;
    content_add_users(&checkup->content, NULL, &ignored);
    for (int i = 1; i < checkup->files.count; i++)
        if (checkup->files.at[i].kind == FILE_CONTENT)
            content_add_file(&checkup->content, checkup->files.at[i].path, NULL, &ignored);
}

static bool check_file(struct checkup *checkup, const struct file *file, struct error *error)
{
    if (file->kind == FILE_THEME)
        return theme_check_file(file->path, &cli_warnings, error);
    if (file->kind == FILE_SETTINGS)
        return ui_check_settings(file->path, &cli_warnings, error);
    return content_add_file(&checkup->content, file->path, &cli_warnings, error) &&
           check_content(&checkup->content, error);
}

int cli_check(const struct options *options)
{
    struct checkup checkup = {0};
    struct error error;
    if (!content_add_shipped(&checkup.content, NULL, &error))
        report(&checkup, &error);
    for (int i = 0; i < options->operands.count; i++)
        add_named_file(&checkup, options->operands.at[i]);
    if (!options->operands.count)
        add_everything(&checkup);
    load_ahead(&checkup);
    VEC_EACH (const struct file, file, &checkup.files) {
        if (check_file(&checkup, file, &error))
            cli_print("%s: ok", file->path);
        else
            report(&checkup, &error);
    }
    VEC_FREE(&checkup.files);
    content_free(&checkup.content);
    arena_free(&checkup.arena);
    return checkup.status;
}
