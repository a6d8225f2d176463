/* A row's numbers as people write them: 7, 01-05, 2 to 4, 99–00, 20+, or "7, 9-10". */
#include "data/lists/rolltable_draft.h"

#include "base/name.h"
#include "base/utf8.h"

#include <ctype.h>

enum { MOST_DIGITS = 7 };

size_t draft_dash(const char *at)
{
    const char *end = at;
    uint32_t c = utf8_next(&end);
    return c == '-' || (c >= 0x2010 && c <= 0x2015) || c == 0x2212 ? (size_t)(end - at) : 0;
}

/* Not the start of 1d6, 2/2 or 1.5. */
static const char *scan_number(const char *at, int *number)
{
    size_t digits = strspn(at, "0123456789");
    const char *end = at + digits;
    if (!digits || digits > MOST_DIGITS || (*end >= 'a' && *end <= 'z') ||
        (*end == 'D' && isdigit((unsigned char)end[1])) ||
        ((*end == '/' || *end == '.') && isdigit((unsigned char)end[1])))
        return NULL;
    *number = (int)strtol(at, NULL, 10);
    return end;
}

static const char *after_range_sign(const char *at)
{
    at += strspn(at, " ");
    size_t length = draft_dash(at) + string_starts_with(at, "--") + (*at == '~');
    if (string_starts_with(at, "..") || string_starts_with(at, "to "))
        length = 2;
    return length ? at + length + strspn(at + length, " ") : NULL;
}

static const char *scan_span(const char *at, struct draft_span *span)
{
    const char *end = scan_number(at, &span->first);
    span->last = span->first;
    if (end && *end == '+' && !isalnum((unsigned char)end[1])) {
        span->last = SPAN_OPEN;
        return end + 1;
    }
    const char *digits = end ? after_range_sign(end) : NULL;
    int last = 0;
    const char *range_end = digits ? scan_number(digits, &last) : NULL;
    if (!range_end)
        return end;
    if (!last && span->first) {
        /* The dice show their highest number as noughts: 9-0, 99-00, and a d200's 191-000. */
        for (last = 10; last < span->first;)
            last *= 10;
        last = last == 1000 && span->first <= 200 ? 200 : last;
    }
    if (last < span->first && digits[-1] == ' ' && *range_end == ' ')
        return end; /* "5 - 3 damage" */
    span->last = last;
    return range_end;
}

const char *draft_scan_numbers(const char *at, struct draft_numbers *numbers)
{
    const char *end = scan_span(at, &numbers->spans[0]);
    numbers->count = end != NULL;
    while (end && *end == ',' && numbers->count < DRAFT_MOST_SPANS) {
        struct draft_span *span = &numbers->spans[numbers->count];
        const char *next = scan_span(end + 1 + (end[1] == ' '), span);
        if (!next || span->first <= span[-1].last)
            break;
        numbers->count++;
        end = next;
    }
    return end;
}

static bool is_one_of(const char *words, const char *const *endings)
{
    return name_index(words + strspn(words, " "), endings) >= 0;
}

bool draft_read_numbers(const char *cell, struct draft_numbers *numbers)
{
    static const char *const upward[] = {"or more", "or higher", "or above", "and up", NULL};
    static const char *const downward[] = {"or less", "or lower", "or below", NULL};
    static const char *const fractions[] = {".0", ".00", ",0", ",00", NULL};
    /* A spreadsheet is told to leave a range alone by '1-2 or ="1-2". */
    cell += strspn(cell, "'=\"#([*_` ");
    bool is_up = string_starts_with(cell, "≥");
    bool is_down = string_starts_with(cell, "≤");
    cell += is_up || is_down ? strlen("≥") + (cell[strlen("≥")] == ' ') : 0;
    size_t digits = strspn(cell, "0123456789");
    if (digits && digits <= MOST_DIGITS && is_one_of(cell + digits, fractions)) {
        int number = (int)strtol(cell, NULL, 10);
        *numbers = (struct draft_numbers){1, {{number, number}}};
        return true;
    }
    const char *end = draft_scan_numbers(cell, numbers);
    if (!end)
        return false;
    if (is_up || is_one_of(end, upward))
        numbers->spans[numbers->count - 1].last = SPAN_OPEN;
    else if (is_down || is_one_of(end, downward))
        numbers->spans[0].first = SPAN_OPEN;
    else
        return !end[strspn(end, "\".:)]*_`% ")];
    return true;
}
