/* A string being built, and small helpers for strings. A zeroed text is empty; text_free ends it.
 */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/memory.h"

#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

struct text {
    char *chars;
    size_t length;
    size_t capacity;
};

/* Makes room for so many more bytes, and a NUL. */
void text_reserve(struct text *text, size_t extra);
void text_add(struct text *text, const char *string);
void text_add_char(struct text *text, char character);
void text_add_chars(struct text *text, const char *chars, size_t length);
void text_add_number(struct text *text, int number);
void text_add_format(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_add_vformat(struct text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* Adds the separator unless the text is empty. */
void text_separate(struct text *text, const char *separator);
void text_truncate(struct text *text, size_t length);
/* Valid until the text next changes. */
const char *text_string(const struct text *text) NEVER_NULL;
/* Empties the text and hands its string to the caller, who frees it. */
char *text_take(struct text *text) NEVER_NULL;
void text_free(struct text *text);

/* Exact comparison, in which NULL equals only NULL. */
static inline bool string_equal(const char *a, const char *b)
{
    return a == b || (a && b && *a == *b && strcmp(a, b) == 0);
}

bool string_starts_with(const char *string, const char *prefix);
/* Digits with an optional sign and nothing else. Huge values stop at 10^18 either way. */
bool string_to_number(const char *string, long long *number);
/* "" for a count of one, else "s". */
const char *string_plural(long long count);

#endif
