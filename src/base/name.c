#include "base/name.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_COMPARED = 64 };

static uint32_t lower_ascii(uint32_t c)
{
    return c >= 'A' && c <= 'Z' ? c + 0x20 : c;
}

/* Latin, Greek and Cyrillic, without the locale: a game must open alike everywhere. */
static uint32_t lower(uint32_t c)
{
    if (c < 0x80)
        return lower_ascii(c);
    if ((c >= 0xc0 && c <= 0xde && c != 0xd7) || (c >= 0x391 && c <= 0x3ab) ||
        (c >= 0x410 && c <= 0x42f))
        return c + 0x20;
    if (c >= 0x400 && c <= 0x40f)
        return c + 0x50;
    if ((c >= 0x139 && c <= 0x148) || (c >= 0x179 && c <= 0x17e))
        return c + (c & 1);
    if (c >= 0x100 && c <= 0x177 && c != 0x138)
        return c | 1;
    return c;
}

static uint32_t plain(uint32_t c)
{
    /* U+00E0 to U+017F; a dot leaves the letter as it is. */
    static const char unaccented[] = "aaaaaa.ceeeeiiii.nooooo.ouuuuy.y"
                                     "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii..jjkk."
                                     "llllllllllnnnnnn...oooooo..rrrrrrssssssssttttttuuuuuuuuuuuu"
                                     "wwyyyzzzzzzs";
    if (c >= 0xe0 && c <= 0x17f && unaccented[c - 0xe0] != '.')
        return (uint32_t)unaccented[c - 0xe0];
    if (c == 0x2018 || c == 0x2019 || c == 0x2bc || c == 0xb4)
        return '\'';
    if (c == 0x201c || c == 0x201d)
        return '"';
    if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212)
        return '-';
    return c == 0xa0 ? ' ' : c;
}

struct reader {
    const char *at;
    uint32_t pending;
};

static uint32_t next_folded(struct reader *reader)
{
    uint32_t c = reader->pending;
    if (c) {
        reader->pending = 0;
        return c;
    }
    do
        c = lower(utf8_next(&reader->at));
    while (c >= 0x300 && c <= 0x36f); /* combining accents */
    if (c < 0x80)
        return c;
    if (c == 0xe6) {
        reader->pending = 'e';
        return 'a';
    }
    return plain(c);
}

void name_fold(struct text *out, const char *name)
{
    struct reader reader = {name, 0};
    for (uint32_t c; (c = next_folded(&reader));)
        utf8_add(out, c);
}

void name_lower(struct text *out, const char *name)
{
    for (uint32_t c; (c = utf8_next(&name));)
        utf8_add(out, lower(c));
}

static bool skip_prefix(struct reader *name, const char *prefix)
{
    struct reader wanted = {prefix, 0};
    for (uint32_t c; (c = next_folded(&wanted));)
        if (c != next_folded(name))
            return false;
    return true;
}

bool name_equal(const char *a, const char *b)
{
    if (!a || !b)
        return false;
    /* Most names are ASCII, and differ in their first letter. */
    for (; !((*a | *b) & 0x80); a++, b++)
        if (!*a || lower_ascii((uint32_t)*a) != lower_ascii((uint32_t)*b))
            return *a == *b;
    struct reader reader = {a, 0};
    return skip_prefix(&reader, b) && !next_folded(&reader);
}

bool name_starts_with(const char *name, const char *prefix)
{
    return skip_prefix(&(struct reader){name, 0}, prefix);
}

bool name_contains(const char *name, const char *part)
{
    do
        if (name_starts_with(name, part))
            return true;
    while (utf8_next(&name));
    return false;
}

bool name_is_visible(const char *name)
{
    /* Unicode's White_Space and Default_Ignorable_Code_Point, combining accents and blank Braille.
     */
    static const uint32_t unseen[][2] = {
        {0x20, 0x20},     {0xa0, 0xa0},     {0xad, 0xad},     {0x300, 0x36f},    {0x61c, 0x61c},
        {0x115f, 0x1160}, {0x1680, 0x1680}, {0x17b4, 0x17b5}, {0x180b, 0x180f},  {0x2000, 0x200f},
        {0x2028, 0x202f}, {0x205f, 0x206f}, {0x2800, 0x2800}, {0x3000, 0x3000},  {0x3164, 0x3164},
        {0xfe00, 0xfe0f}, {0xfeff, 0xfeff}, {0xffa0, 0xffa0}, {0xe0000, 0xe0fff}};
    for (uint32_t character; (character = utf8_next(&name));) {
        bool is_seen = true;
        for (int i = 0; i < COUNT_OF(unseen); i++)
            is_seen = is_seen && (character < unseen[i][0] || character > unseen[i][1]);
        if (is_seen)
            return true;
    }
    return false;
}

int name_index(const char *name, const char *const *list)
{
    for (int i = 0; list[i]; i++)
        if (name_equal(name, list[i]))
            return i;
    return -1;
}

bool name_is_listed(const char *name, const string_list *list)
{
    VEC_EACH (const char *, listed, list)
        if (name_equal(*listed, name))
            return true;
    return false;
}

static int spell(const char *name, uint32_t letters[LONGEST_COMPARED])
{
    struct reader reader = {name, 0};
    int count = 0;
    while (count < LONGEST_COMPARED && (letters[count] = next_folded(&reader)))
        count++;
    return count;
}

/* Insertions, deletions, changes, and swaps of neighbours. */
static int edit_distance(const uint32_t *a, int a_count, const uint32_t *b, int b_count)
{
    int rows[3][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= a_count; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        row[0] = i;
        for (int j = 1; j <= b_count; j++) {
            row[j] = row[j - 1] + 1;
            if (i > 0)
                row[j] =
                    min_int(min_int(row[j], above[j] + 1), above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = min_int(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[a_count % 3][b_count];
}

/* How far candidate is from what was typed, or -1 if it is no likely correction. */
static int distance_if_near(const char *typed, const char *candidate)
{
    uint32_t a[LONGEST_COMPARED];
    uint32_t b[LONGEST_COMPARED];
    int a_count = spell(typed, a);
    int b_count = spell(candidate, b);
    int tolerated = a_count < 3 ? 0 : 1 + a_count / 6;
    if (a_count - b_count <= tolerated && b_count - a_count <= tolerated) {
        int distance = edit_distance(a, a_count, b, b_count);
        if (distance <= tolerated)
            return distance;
    }
    return a_count >= 3 && name_contains(candidate, typed) ? tolerated + 1 : -1;
}

void nearest_consider(struct nearest *nearest, const char *candidate)
{
    int distance = distance_if_near(nearest->typed, candidate);
    if (distance < 0)
        return;
    for (int i = 0; i < nearest->count; i++)
        if (name_equal(nearest->names[i], candidate))
            return;
    int place = nearest->count;
    if (nearest->count < NEAREST_MOST)
        nearest->count++;
    for (; place > 0 && nearest->distances[place - 1] > distance; place--) {
        if (place < NEAREST_MOST) {
            nearest->names[place] = nearest->names[place - 1];
            nearest->distances[place] = nearest->distances[place - 1];
        }
    }
    if (place < NEAREST_MOST) {
        nearest->names[place] = candidate;
        nearest->distances[place] = distance;
    }
}

struct hint nearest_hint(const struct nearest *nearest, const char *fallback)
{
    struct text text = {0};
    for (int i = 0; i < nearest->count; i++) {
        text_separate(&text, i + 1 == nearest->count ? " or " : ", ");
        text_add_format(&text, "%s\"%s\"", i ? "" : "did you mean ", nearest->names[i]);
    }
    text_add(&text, nearest->count ? "?" : fallback);
    struct hint hint;
    snprintf(hint.text, sizeof hint.text, "%s", text_string(&text));
    text_free(&text);
    return hint;
}
