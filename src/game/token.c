#include "game/token.h"

#include "base/utf8.h"

#include <limits.h>

void token_add_number(struct text *line, int number)
{
    text_add_format(line, " %d", number);
}

void token_add_string(struct text *line, const char *string)
{
    text_add(line, " \"");
    while (string && *string) {
        size_t run = strcspn(string, "\"");
        text_add_chars(line, string, run);
        string += run;
        if (*string) {
            text_add(line, "\"\"");
            string++;
        }
    }
    text_add_char(line, '"');
}

bool token_digits(struct cursor *cursor, int *number)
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

bool token_number(struct cursor *cursor, int *number)
{
    return token_char(cursor, ' ') && token_digits(cursor, number);
}

/* The text must go on to a quote, at which any broken sequence stops. */
static bool is_printable(const char *at, const char *quote)
{
    while (at < quote) {
        if (*at >= ' ' && *at <= '~') {
            at++;
            continue;
        }
        const char *start = at;
        uint32_t character = utf8_next(&at);
        if (utf8_is_control(character) || at == start + 1)
            return false;
    }
    return true;
}

bool token_string(struct cursor *cursor, struct quoted *string)
{
    if (!token_literal(cursor, " \""))
        return false;
    *string = (struct quoted){.chars = cursor->at};
    for (;;) {
        const char *quote = memchr(cursor->at, '"', (size_t)(cursor->end - cursor->at));
        if (!quote || !is_printable(cursor->at, quote))
            return false;
        string->length = (size_t)(quote - string->chars);
        cursor->at = quote + 1;
        if (!token_char(cursor, '"'))
            return true;
        string->has_quotes = true;
    }
}

bool quoted_equals(struct quoted quoted, const char *string)
{
    if (!quoted.has_quotes)
        return strncmp(string, quoted.chars, quoted.length) == 0 && !string[quoted.length];
    for (size_t i = 0; i < quoted.length; i += quoted.chars[i] == '"' ? 2 : 1)
        if (*string++ != quoted.chars[i])
            return false;
    return !*string;
}

const char *quoted_to_arena(struct quoted quoted, struct arena *arena)
{
    char *string = arena_chars(arena, quoted.chars, quoted.length);
    if (quoted.has_quotes) {
        char *to = string;
        for (size_t i = 0; i < quoted.length; i += quoted.chars[i] == '"' ? 2 : 1)
            *to++ = quoted.chars[i];
        *to = '\0';
    }
    return string;
}

const char *quoted_to_pool(struct quoted quoted, struct pool *pool)
{
    if (!quoted.has_quotes)
        return pool_chars(pool, quoted.chars, quoted.length);
    struct arena scratch = {0};
    const char *string = pool_string(pool, quoted_to_arena(quoted, &scratch));
    arena_free(&scratch);
    return string;
}
