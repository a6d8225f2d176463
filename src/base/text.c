#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void grow(struct text *text, size_t needed)
{
    size_t doubled = text->capacity ? 2 * text->capacity : 128;
    text->capacity = needed > doubled ? needed : doubled;
    text->chars = mem_resize(text->chars, text->capacity, 1);
    text->chars[text->length] = '\0';
}

void text_reserve(struct text *text, size_t extra)
{
    size_t needed = text->length + extra + 1;
    if (!text->chars || needed > text->capacity)
        grow(text, needed);
}

void text_add_chars(struct text *text, const char *chars, size_t length)
{
    text_reserve(text, length);
    memcpy(text->chars + text->length, chars, length);
    text->length += length;
    text->chars[text->length] = '\0';
}

void text_add(struct text *text, const char *string)
{
    text_add_chars(text, string, strlen(string));
}

void text_add_char(struct text *text, char character)
{
    text_reserve(text, 1);
    text->chars[text->length++] = character;
    text->chars[text->length] = '\0';
}

void text_add_number(struct text *text, int number)
{
    text_add_format(text, "%d", number);
}

void text_add_vformat(struct text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    text_reserve(text, 0);
    size_t room = text->capacity - text->length;
    size_t length = (size_t)max_int(0, vsnprintf(text->chars + text->length, room, format, again));
    va_end(again);
    if (length >= room) {
        text_reserve(text, length);
        vsnprintf(text->chars + text->length, length + 1, format, arguments);
    }
    text->length += length;
    text->chars[text->length] = '\0';
}

void text_add_format(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(text, format, arguments);
    va_end(arguments);
}

void text_separate(struct text *text, const char *separator)
{
    if (text->length)
        text_add(text, separator);
}

void text_truncate(struct text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->chars[length] = '\0';
    }
}

const char *text_string(const struct text *text)
{
    return text->chars ? text->chars : "";
}

char *text_take(struct text *text)
{
    char *string = text->chars ? text->chars : mem_copy_string("");
    *text = (struct text){0};
    return string;
}

void text_free(struct text *text)
{
    free(text->chars);
    *text = (struct text){0};
}

bool string_starts_with(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool string_to_number(const char *string, long long *number)
{
    const long long huge = 1000000000000000000;
    const char *digits = string + (*string == '-' || *string == '+');
    if (!*digits || digits[strspn(digits, "0123456789")])
        return false;
    long long value = 0;
    for (; *digits; digits++)
        value = value >= huge / 10 ? huge : 10 * value + (*digits - '0');
    *number = *string == '-' ? -value : value;
    return true;
}

const char *string_plural(long long count)
{
    return count == 1 ? "" : "s";
}
