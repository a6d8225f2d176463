/* Includes point one way, and only the screen knows of curses. */
#include "support/support.h"

#include "base/file.h"

#include <glob.h>
#include <string.h>

/* A layer may include itself and those of lower rank. */
static const struct layer {
    const char *name;
    int rank;
} layers[] = {
    {"base", 0},     {"game", 1}, {"data", 1}, {"rules", 2}, {"deckcheck", 2},
    {"variants", 3}, {"play", 4}, {"ui", 5},   {"cli", 6},
};

/* The layer that a path under src is in, or NULL. */
static const struct layer *layer_of(const char *path)
{
    for (int i = 0; i < COUNT_OF(layers); i++)
        if (string_starts_with(path, layers[i].name) && path[strlen(layers[i].name)] == '/')
            return &layers[i];
    return NULL;
}

static bool may_include(const char *path, const char *header)
{
    const struct layer *own = layer_of(path);
    const struct layer *other = layer_of(header);
    if (!own || strstr(header, ".."))
        return false;
    if (strstr(header, "curses") || string_equal(header, "term.h"))
        return string_equal(own->name, "ui");
    if (other && string_equal(own->name, "rules") && string_equal(other->name, "variants"))
        return true;
    return !other || other == own || other->rank < own->rank;
}

/* Adds a line for each include that is not allowed, and gives the number of all includes. */
static int scan(const char *path, const char *source, struct text *faults)
{
    int count = 0;
    char header[256];
    for (const char *at = strchr(source, '#'); at; at = strchr(at + 1, '#')) {
        char line[sizeof header];
        (void)snprintf(line, sizeof line, "%.*s", (int)strcspn(at, "\n"), at);
        if (sscanf(line, "# include %*[\"<]%255[^\">]", header) != 1)
            continue;
        count++;
        if (!may_include(path, header))
            text_add_format(faults, "src/%s may not include %s\n", path, header);
    }
    return count;
}

START_TEST(the_sources_keep_to_their_layers)
{
    glob_t found;
    ck_assert_int_eq(glob(support_source("src/*/*.[ch]"), 0, NULL, &found), 0);
    glob(support_source("src/*/*/*.[ch]"), GLOB_APPEND, NULL, &found);
    glob(support_source("src/*/*/*/*.[ch]"), GLOB_APPEND, NULL, &found);

    struct text faults = {0};
    int includes = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct text source = {0};
        struct error error;
        ck_assert_msg(file_read(found.gl_pathv[i], &source, &error), "%s", error.message);
        includes +=
            scan(found.gl_pathv[i] + strlen(support_source("src/")), text_string(&source), &faults);
        text_free(&source);
    }
    ck_assert_int_gt(includes, (int)found.gl_pathc);
    ck_assert_msg(!faults.length, "%.3000s", text_string(&faults));
    globfree(&found);
}
END_TEST

static const struct {
    const char *path;
    const char *source;
} wrong[] = {
    {"base/a.c", "#include \"game/state.h\"\n"},
    {"game/a.c", "#include \"data/yaml/yaml.h\"\n"},
    {"data/a.c", "#  include <game/state.h>\n"},
    {"rules/planar/a.c", "#include <stdio.h>\n#include \"play/session.h\"\n"},
    {"rules/a.c", "#include \"../play/session.h\"\n"},
    {"ui/a.c", "#include \"cli/options.h\"\n"},
    {"cli/a.c", "#include <curses.h>\n"},
    {"play/a.c", "#include <ncursesw/ncurses.h>\n"},
    {"elsewhere/a.c", "#include <stdio.h>\n"},
};

START_TEST(a_wrong_include_is_noticed)
{
    struct text faults = {0};
    scan(wrong[_i].path, wrong[_i].source, &faults);
    ck_assert_contains(text_string(&faults), "may not include");
    text_free(&faults);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = support_suite("layers", &tests);
    tcase_add_test(tests, the_sources_keep_to_their_layers);
    tcase_add_loop_test(tests, a_wrong_include_is_noticed, 0, COUNT_OF(wrong));
    return suite;
}
