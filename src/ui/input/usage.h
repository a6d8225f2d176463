/* Walks a command's usage, as play/command.h spells them, to find what may come next. */
#ifndef UI_INPUT_USAGE_H
#define UI_INPUT_USAGE_H

#include "base/arena.h"
#include "base/vec.h"

#include <stdbool.h>

/* Zero it to begin. It owns its tokens until usage_next_free. */
struct usage_next {
    string_list tokens; /* in the order of the usage */
    bool complete;      /* the command may end here */
    struct arena arena;
};

/* After these tokens of the usage itself. */
void usage_after_tokens(const char *usage, const string_list *tokens, struct usage_next *next);
/* After these words as somebody typed them, any of which may stand for a placeholder. */
void usage_after_words(const char *usage, const string_list *words, struct usage_next *next);
void usage_next_free(struct usage_next *next);

/* The end of the usage's first form: its first " | " outside brackets, or else its own end. */
const char *usage_find_bar(const char *usage);
/* Whether the token stands for a value, such as P or TEXT, and whether that value is a number. */
bool usage_is_placeholder(const char *token);
bool usage_is_number(const char *token);
/* Whether the text leaves anything to be asked. */
bool usage_has_blanks(const char *text);

#endif
