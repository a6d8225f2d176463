#include "game/codec/token.h"

#include "base/utf8.h"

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

/* Moves past one character that is not plain ASCII, if it is fit to be shown. */
static bool take_printable(struct cursor *cursor)
{
    char bytes[5] = {0};
    size_t left = (size_t)(cursor->end - cursor->at);
    memcpy(bytes, cursor->at, left < 4 ? left : 4);
    const char *end = bytes;
    uint32_t character = utf8_next(&end);
    cursor->at += end - bytes;
    return end - bytes > 1 && !utf8_is_control(character);
}

bool token_string(struct cursor *cursor, struct quoted *string)
{
    if (!token_literal(cursor, " \""))
        return false;
    *string = (struct quoted){.chars = cursor->at};
    for (;;) {
        cursor->at += utf8_plain_run(cursor->at, (size_t)(cursor->end - cursor->at), '"');
        string->length = (size_t)(cursor->at - string->chars);
        if (!token_char(cursor, '"')) {
            if (!take_printable(cursor))
                return false;
        } else if (token_char(cursor, '"')) {
            string->has_quotes = true;
        } else {
            return true;
        }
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
