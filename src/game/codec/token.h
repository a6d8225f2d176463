/*
 * The words of a stored line, each after one space: whole numbers, and strings in double quotes, in
 * which "" is a quote. A reader that fails may have moved the cursor.
 */
#ifndef GAME_CODEC_TOKEN_H
#define GAME_CODEC_TOKEN_H

#include "base/arena.h"
#include "base/pool.h"
#include "base/text.h"

#include <limits.h>
#include <string.h>

struct cursor {
    const char *at;
    const char *end;
};

/* What stood between the quotes, in the cursor's text. */
struct quoted {
    const char *chars;
    size_t length;
    bool has_quotes;
};

/* Takes NULL for the empty string. */
void token_add_string(struct text *line, const char *string);

static inline bool token_char(struct cursor *cursor, char expected)
{
    if (cursor->at == cursor->end || *cursor->at != expected)
        return false;
    cursor->at++;
    return true;
}

/* Moves only if the text goes on with these very characters. */
static inline bool token_literal(struct cursor *cursor, const char *expected)
{
    size_t length = strlen(expected);
    if ((size_t)(cursor->end - cursor->at) < length || memcmp(cursor->at, expected, length) != 0)
        return false;
    cursor->at += length;
    return true;
}

/* With no space before it. */
static inline bool token_digits(struct cursor *cursor, int *number)
{
    bool negative = token_char(cursor, '-');
    const char *at = cursor->at;
    long long value = 0;
    while (at < cursor->end && *at >= '0' && *at <= '9' && value <= INT_MAX)
        value = 10 * value + (*at++ - '0');
    if (at == cursor->at || value > (long long)INT_MAX + negative)
        return false;
    cursor->at = at;
    *number = (int)(negative ? -value : value);
    return true;
}

static inline bool token_number(struct cursor *cursor, int *number)
{
    return token_char(cursor, ' ') && token_digits(cursor, number);
}

/* The name, in a to z and _, that the text starts with. It may be empty. */
static inline struct cursor token_word(struct cursor text)
{
    const char *end = text.at;
    while (end < text.end && ((*end >= 'a' && *end <= 'z') || *end == '_'))
        end++;
    return (struct cursor){text.at, end};
}

/* Refuses control characters and invalid UTF-8. */
bool token_string(struct cursor *cursor, struct quoted *string);

bool quoted_equals(struct quoted quoted, const char *string);
const char *quoted_to_pool(struct quoted quoted, struct pool *pool);
const char *quoted_to_arena(struct quoted quoted, struct arena *arena) NEVER_NULL;

#endif
