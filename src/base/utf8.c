#include "base/utf8.h"

#include <string.h>
#include <wchar.h>

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* The length of the sequence at bytes, or 0 if it is invalid. */
static int decode(const char *bytes, uint32_t *character)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned char lead = (unsigned char)bytes[0];
    if (lead < 0xc0 || lead > 0xf7)
        return 0;
    int length = 2 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t value = lead & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if (!is_continuation(bytes[i]))
            return 0;
        value = value << 6 | ((unsigned char)bytes[i] & 0x3fU);
    }
    if (value < smallest[length] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff))
        return 0;
    *character = value;
    return length;
}

uint32_t utf8_next(const char **cursor)
{
    uint32_t character = (unsigned char)**cursor;
    if (character < 0x80) {
        *cursor += character != 0;
        return character;
    }
    int length = decode(*cursor, &character);
    *cursor += length ? length : 1;
    return length ? character : UTF8_REPLACEMENT;
}

void utf8_add(struct text *text, uint32_t character)
{
    static const unsigned char lead[] = {0, 0xc0, 0xe0, 0xf0};
    if (character < 0x80) {
        text_add_char(text, (char)character);
        return;
    }
    int extra = 1 + (character >= 0x800) + (character >= 0x10000);
    text_add_char(text, (char)(lead[extra] | character >> 6 * extra));
    while (extra--)
        text_add_char(text, (char)(0x80 | (character >> 6 * extra & 0x3f)));
}

bool utf8_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

bool utf8_is_clean(const char *string)
{
    while (*string) {
        const char *start = string;
        uint32_t character = utf8_next(&string);
        if (utf8_is_control(character) || (character == UTF8_REPLACEMENT && string == start + 1))
            return false;
    }
    return true;
}

void utf8_add_clean(struct text *text, const char *string)
{
    if (utf8_is_clean(string)) {
        text_add(text, string);
        return;
    }
    for (uint32_t character; (character = utf8_next(&string));)
        utf8_add(text, utf8_is_control(character) ? UTF8_REPLACEMENT : character);
}

int utf8_length(const char *string)
{
    int length = 0;
    while (utf8_next(&string))
        length++;
    return length;
}

size_t utf8_prefix_bytes(const char *string, size_t most)
{
    size_t length = strnlen(string, most);
    while (length && is_continuation(string[length]))
        length--;
    return length;
}

int utf8_char_width(uint32_t character)
{
    int width = character < 0x80 ? 1 : wcwidth((wchar_t)character);
    return width < 0 ? 1 : width;
}

int utf8_width(const char *string)
{
    int width = 0;
    for (uint32_t character; (character = utf8_next(&string));)
        width += utf8_char_width(character);
    return width;
}
