/* A command line as words. Double quotes hold words together, and "" inside them is a quote. */
#ifndef BASE_WORDS_H
#define BASE_WORDS_H

#include "base/arena.h"
#include "base/error.h"
#include "base/text.h"
#include "base/vec.h"

struct word {
    const char *text;
    int column; /* from 1, in characters */
    bool quoted;
};

/* Owns its words until words_free. */
struct words {
    VEC(struct word) list;
    int end_column;
    struct arena arena;
};

/* Into a zeroed words. A # that starts a word begins a comment. An error has only its column. */
bool words_split(const char *line, struct words *words, struct error *error);
void words_free(struct words *words);
/* Adds a space unless the line is empty, then the word, in quotes if it needs them. */
void words_add(struct text *line, const char *word);

/* Adds each item of "a, b,c" to the list, trimmed and copied into the arena. */
void words_split_commas(const char *items, struct arena *arena, string_list *list);

#endif
