/*
 * The names and phrases by which the Chess Magic deck check reads cards, from
 * charts/rules/decks/chess.yaml. The wording owns all that it holds.
 */
#ifndef DECKCHECK_CHESS_WORDING_H
#define DECKCHECK_CHESS_WORDING_H

#include "base/vec.h"
#include "data/yaml/yaml.h"

#include <regex.h>

typedef VEC(regex_t *) chess_pattern_list;

/* One thing that an ability may do. */
struct chess_phrases {
    const char *name;
    chess_pattern_list words;
    chess_pattern_list unless;
};

struct chess_wording {
    struct chess_phrases combat, every_type, tapping, mirroring, inflatable, boosting;
    VEC(struct chess_phrases) banned_kinds;
    string_list banned_names;
    const char *banned_source;
    struct arena arena;
};

/* Fills a zeroed wording, which the caller frees whether or not this succeeds. */
bool chess_wording_load(struct chess_wording *wording, struct error *error);
void chess_wording_free(struct chess_wording *wording);

/* The words that one of the abilities matches by, copied into the arena, or NULL. */
const char *chess_phrases_find(const struct chess_phrases *phrases, const string_list *abilities,
                               struct arena *arena);

#endif
