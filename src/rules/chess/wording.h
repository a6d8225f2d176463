/*
 * The names and phrases by which the Chess Magic deck check reads cards, from
 * charts/rules/decks/chess.yaml. The wording owns all that it holds.
 */
#ifndef RULES_CHESS_WORDING_H
#define RULES_CHESS_WORDING_H

#include "base/vec.h"
#include "data/yaml.h"

#include <regex.h>

typedef VEC(regex_t *) pattern_list;

/* One thing that an ability may do. */
struct phrases {
    const char *name;
    pattern_list words;
    pattern_list unless;
};

struct chess_wording {
    struct phrases combat, tapping, inflatable, boosting;
    VEC(struct phrases) banned_kinds;
    string_list banned_names;
    const char *banned_source;
    struct arena arena;
};

/* Fills a zeroed wording, which the caller frees whether or not this succeeds. */
bool chess_wording_load(struct chess_wording *wording, struct error *error);
void chess_wording_free(struct chess_wording *wording);

/* The words that one of the abilities matches by, copied into the arena, or NULL. */
const char *phrases_find(const struct phrases *phrases, const string_list *abilities,
                         struct arena *arena);

#endif
