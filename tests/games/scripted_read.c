#include "games/scripted_read.h"

#include "base/file.h"

#include <glob.h>
#include <string.h>

struct reader {
    struct script_library *library;
    const char *file;
    int line;
    struct script *script; /* the one being read, or NULL before the first title */
    script_steps defaults;
};

static const char *trimmed(struct arena *arena, const char *chars, size_t length)
{
    for (; length && strchr(" \t", *chars); length--)
        chars++;
    while (length && strchr(" \t", chars[length - 1]))
        length--;
    return arena_chars(arena, chars, length);
}

static void add_steps(struct reader *reader, const char *list, script_steps *steps)
{
    do {
        size_t length = strcspn(list, ";");
        const char *text = trimmed(&reader->library->arena, list, length);
        if (*text)
            *VEC_ADD(steps) = (struct script_step){text, reader->line};
        list += length;
    } while (*list++);
}

static void start_script(struct reader *reader, const char *title)
{
    struct script *script = VEC_ADD(&reader->library->scripts);
    *script = (struct script){title, reader->file, reader->line, .options = {"", reader->line}};
    VEC_EACH (const struct script_step, step, &reader->defaults)
        *VEC_ADD(&script->steps) = *step;
    reader->script = script;
}

/* What follows the keyword, or NULL if the line does not start with it. */
static const char *after(const char *line, const char *keyword)
{
    size_t length = strlen(keyword);
    if (strncmp(line, keyword, length) != 0 || (line[length] && line[length] != ' '))
        return NULL;
    return line + length + strspn(line + length, " ");
}

static bool read_line(struct reader *reader, const char *line, struct error *error)
{
    const char *title = after(line, "==");
    const char *defaults = after(line, "default");
    const char *options = after(line, "options");
    if (!*line || *line == '#')
        return true;
    if (title)
        start_script(reader, title);
    else if (defaults && *defaults)
        add_steps(reader, defaults, &reader->defaults);
    else if (defaults)
        reader->defaults.count = 0;
    else if (!reader->script)
        return error_at(error, reader->file, reader->line, 1,
                        "this line is in no game; put \"== title\" above it");
    else if (options)
        reader->script->options = (struct script_step){options, reader->line};
    else
        add_steps(reader, line, &reader->script->steps);
    return true;
}

static bool read_file(struct script_library *library, const char *path, struct error *error)
{
    struct reader reader = {.library = library, .file = arena_string(&library->arena, path)};
    struct text text = {0};
    bool done = file_read_text(path, &text, error);
    for (const char *at = text_string(&text); done && *at; at += *at == '\n') {
        size_t length = strcspn(at, "\n");
        reader.line++;
        done = read_line(&reader, trimmed(&library->arena, at, length), error);
        at += length;
    }
    VEC_FREE(&reader.defaults);
    text_free(&text);
    return done;
}

bool scripts_read(struct script_library *library, const char *pattern, struct error *error)
{
    glob_t found;
    bool done = glob(pattern, 0, NULL, &found) == 0 ||
                error_set(error, "no file matches %s; check its name", pattern);
    for (size_t i = 0; done && i < found.gl_pathc; i++)
        done = read_file(library, found.gl_pathv[i], error);
    globfree(&found);
    return done;
}

void scripts_free(struct script_library *library)
{
    VEC_EACH (struct script, script, &library->scripts)
        VEC_FREE(&script->steps);
    VEC_FREE(&library->scripts);
    arena_free(&library->arena);
}
