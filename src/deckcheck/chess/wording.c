#include "deckcheck/chess/wording.h"

#include "data/paths.h"

#include <string.h>

static bool compile(struct arena *arena, const struct node *list, chess_pattern_list *patterns,
                    struct error *error)
{
    for (int i = 0; i < node_length(list); i++) {
        const struct node *item = node_item(list, i);
        if (!node_expect(item, NODE_TEXT, error))
            return false;
        regex_t *pattern = arena_alloc(arena, sizeof *pattern);
        if (regcomp(pattern, item->text, REG_EXTENDED | REG_ICASE) != 0)
            return node_error(item, error, "this is no regular expression; see regex(7)");
        *VEC_ADD(patterns) = pattern;
    }
    return true;
}

static bool read_phrases(struct arena *arena, const struct node *map, struct chess_phrases *phrases,
                         struct error *error)
{
    static const char *const keys[] = {"name", "words", "unless", NULL};
    if (!map || !node_expect_keys(map, keys, error) || !node_require(map, "name", NODE_TEXT, error))
        return false;
    phrases->name = node_get_text(map, "name");
    return compile(arena, node_get(map, "words"), &phrases->words, error) &&
           compile(arena, node_get(map, "unless"), &phrases->unless, error);
}

static bool read_banned(struct chess_wording *wording, const struct node *map, struct error *error)
{
    static const char *const keys[] = {"source", "names", "kinds", NULL};
    if (!map || !node_expect_keys(map, keys, error) ||
        !node_require(map, "source", NODE_TEXT, error))
        return false;
    wording->banned_source = node_get_text(map, "source");
    const struct node *names = node_get(map, "names");
    for (int i = 0; i < node_length(names); i++) {
        if (!node_expect(node_item(names, i), NODE_TEXT, error))
            return false;
        *VEC_ADD(&wording->banned_names) = node_item(names, i)->text;
    }
    const struct node *kinds = node_get(map, "kinds");
    for (int i = 0; i < node_length(kinds); i++)
        if (!read_phrases(&wording->arena, node_item(kinds, i), VEC_ADD(&wording->banned_kinds),
                          error))
            return false;
    return true;
}

bool chess_wording_load(struct chess_wording *wording, struct error *error)
{
    static const char *const keys[] = {"combat",     "every-type", "tapping", "mirroring",
                                       "inflatable", "boosting",   "banned",  NULL};
    struct chess_phrases *const named[] = {&wording->combat,     &wording->every_type,
                                           &wording->tapping,    &wording->mirroring,
                                           &wording->inflatable, &wording->boosting};
    char *path = paths_shipped("charts/rules/decks/chess.yaml");
    const struct node *root = yaml_load(&wording->arena, path, NULL, error);
    bool done = root && node_expect_keys(root, keys, error);
    for (int i = 0; done && i < COUNT_OF(named); i++)
        done = read_phrases(&wording->arena, node_require(root, keys[i], NODE_MAP, error), named[i],
                            error);
    done = done && read_banned(wording, node_require(root, "banned", NODE_MAP, error), error);
    free(path);
    return done;
}

static void free_patterns(chess_pattern_list *patterns)
{
    for (int i = 0; i < patterns->count; i++)
        regfree(patterns->at[i]);
    VEC_FREE(patterns);
}

static void free_phrases(struct chess_phrases *phrases)
{
    free_patterns(&phrases->words);
    free_patterns(&phrases->unless);
}

void chess_wording_free(struct chess_wording *wording)
{
    free_phrases(&wording->combat);
    free_phrases(&wording->every_type);
    free_phrases(&wording->tapping);
    free_phrases(&wording->mirroring);
    free_phrases(&wording->inflatable);
    free_phrases(&wording->boosting);
    VEC_EACH (struct chess_phrases, kind, &wording->banned_kinds)
        free_phrases(kind);
    VEC_FREE(&wording->banned_kinds);
    VEC_FREE(&wording->banned_names);
    arena_free(&wording->arena);
}

static bool match_any(const chess_pattern_list *patterns, const char *ability, regmatch_t *match)
{
    for (int i = 0; i < patterns->count; i++)
        if (regexec(patterns->at[i], ability, 1, match, 0) == 0)
            return true;
    return false;
}

const char *chess_phrases_find(const struct chess_phrases *phrases, const string_list *abilities,
                               struct arena *arena)
{
    for (int i = 0; i < abilities->count; i++) {
        const char *ability = abilities->at[i];
        regmatch_t match;
        regmatch_t exception;
        if (!match_any(&phrases->words, ability, &match) ||
            match_any(&phrases->unless, ability, &exception))
            continue;
        const char *words =
            arena_chars(arena, ability + match.rm_so, (size_t)(match.rm_eo - match.rm_so));
        return words + strspn(words, " ,;:");
    }
    return NULL;
}
