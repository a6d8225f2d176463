#include "data/bans.h"

#include "base/file.h"
#include "base/name.h"
#include "data/paths.h"

#include <stdlib.h>
#include <string.h>

#define BANS_FILE "banned.txt"

void bans_list(struct arena *arena, string_list *bans)
{
    char *path = paths_config(BANS_FILE);
    struct text text = {0};
    struct error missing;
    file_read_text(path, &text, &missing);
    char *rest = arena_string(arena, text_string(&text));
    for (char *line; (line = strtok_r(rest, "\n", &rest));) {
        size_t length = strlen(line);
        while (length && strchr(" \t", line[length - 1]))
            line[--length] = '\0';
        if (length)
            *VEC_ADD(bans) = line + strspn(line, " \t");
    }
    text_free(&text);
    free(path);
}

bool bans_keep(const char *words, bool is_banned, struct error *error)
{
    struct arena arena = {0};
    string_list bans = {0};
    struct text text = {0};
    bans_list(&arena, &bans);
    VEC_EACH (const char *, ban, &bans)
        if (!name_equal(*ban, words))
            text_add_format(&text, "%s\n", *ban);
    if (is_banned)
        text_add_format(&text, "%s\n", words);
    char *path = paths_config(BANS_FILE);
    bool done = is_banned == name_is_listed(words, &bans) || file_save(path, &text, error);
    free(path);
    text_free(&text);
    VEC_FREE(&bans);
    arena_free(&arena);
    return done;
}
