/* One line of a text decklist: the count, and the name between what exporters put around it. */
#include "base/name.h"
#include "base/text.h"
#include "data/decklist_formats.h"

#include <string.h>

#define DIGITS "0123456789"
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"

static char *after_spaces(char *at)
{
    return at + strspn(at, " \t");
}

static char *after_bullet(char *at)
{
    static const char *const bullets[] = {"- ", "* ", "\u2022", "\u2013 "};
    for (int i = 0; i < COUNT_OF(bullets); i++)
        if (string_starts_with(at, bullets[i]))
            return after_spaces(at + strlen(bullets[i]));
    size_t digits = strspn(at, DIGITS);
    if (digits && (at[digits] == '.' || at[digits] == ')') && at[digits + 1] == ' ')
        return after_spaces(at + digits + 1);
    return at;
}

static char *after_times(char *at)
{
    if (*at == 'x' || *at == 'X')
        return at + 1;
    return string_starts_with(at, "\u00d7") ? at + strlen("\u00d7") : at;
}

static bool ends_count(char character)
{
    return !character || strchr(" \t,;", character);
}

/* 4, 4x, 4 x or x4. */
static char *take_leading_count(char *start, struct decklist_line *line)
{
    char *number = after_times(start);
    char *end = number;
    long long count = strtoll(number, &end, 10);
    if (end == number || !strchr(DIGITS "-", *number))
        return start;
    char *times = after_spaces(end);
    char *rest = after_times(times);
    bool joined = times == end && rest > times && strchr(CAPITALS, *rest);
    if (rest > times && (ends_count(*rest) || joined))
        end = rest;
    else if (!ends_count(*end))
        return start;
    line->count = count;
    line->counted = true;
    return after_bullet(end + strspn(end, " \t,;"));
}

/* The last word, or NULL if there is only one. */
static char *last_word(char *name)
{
    char *word = name + strlen(name);
    while (word > name && word[-1] != ' ' && word[-1] != '\t')
        word--;
    return word > name ? word : NULL;
}

/* "Name x4", "Name 4x", or a spreadsheet's "Name<tab>4". */
static void take_trailing_count(struct decklist_line *line)
{
    char *word = last_word(line->name);
    if (line->counted || !word)
        return;
    char *number = after_times(word);
    char *end = number + strspn(number, DIGITS);
    bool marked = number > word || *end || word[-1] == '\t';
    if (end == number || *after_times(end) || !marked)
        return;
    line->count = strtoll(number, NULL, 10);
    line->counted = true;
    *word = '\0';
    decklist_trim(line->name);
}

/* Not the # of a colour in Archidekt's ^Have,#37d67a^. */
static char *next_hash(char *at)
{
    for (char *hash = at; (hash = strchr(hash, '#')); hash++)
        if (hash == at || hash[-1] != ',' || !strchr(hash, '^'))
            return hash;
    return NULL;
}

static void take_hash_tags(struct decklist_line *line)
{
    char *hash = next_hash(line->name);
    while (hash) {
        *hash = '\0';
        char *tag = hash + 1 + (hash[1] == '!');
        hash = next_hash(tag);
        *VEC_ADD(&line->tags) = tag;
    }
}

/* "Fire // Ice" is a name, and so is "fire // ice", but not "Shock // too weak". */
static void cut_comment(char *name)
{
    char *capital = strpbrk(name, CAPITALS);
    for (char *slashes = name; (slashes = strstr(slashes, " //")); slashes++) {
        if (capital && capital < slashes && strchr(SMALL_LETTERS, *after_spaces(slashes + 3))) {
            *slashes = '\0';
            return;
        }
    }
}

/* Takes a final [Ramp], *F*, ^Have^ or <foil> as a tag. */
static bool take_mark(struct decklist_line *line)
{
    static const char closers[] = "]*^>";
    static const char openers[] = "[*^<";
    char *end = line->name + strlen(decklist_trim(line->name));
    const char *closer = end > line->name ? strchr(closers, end[-1]) : NULL;
    if (!closer)
        return false;
    for (char *start = end - 1; start-- > line->name + 1;) {
        if (*start == openers[closer - closers]) {
            *start = end[-1] = '\0';
            *VEC_ADD(&line->tags) = start + 1;
            return true;
        }
    }
    return false;
}

/* "(M10) 146" or "(Singular)". Several words in brackets belong to the name. */
static void take_brackets(struct decklist_line *line)
{
    char *open = strrchr(line->name, '(');
    if (!open || open == line->name)
        return;
    char *close = open + 1 + strspn(open + 1, CAPITALS SMALL_LETTERS DIGITS "_");
    if (*close != ')' || strchr(after_spaces(close + 1), ' '))
        return;
    bool is_last = !close[1];
    *open = *close = '\0';
    if (!line->counted && is_last && string_to_number(open + 1, &line->count))
        line->counted = line->bracketed = true;
    else
        *VEC_ADD(&line->tags) = open + 1;
}

/* A spreadsheet puts quotes round a name with a comma, and pads rows with separators. */
static char *unquoted(char *name)
{
    size_t length = strlen(name);
    while (length && strchr(",; \t", name[length - 1]))
        name[--length] = '\0';
    if (length < 2 || name[0] != '"' || name[length - 1] != '"' || !strchr(name, ','))
        return name;
    name[length - 1] = '\0';
    return name + 1;
}

struct decklist_line decklist_split_line(char *line)
{
    enum { MOST_MARKS = 8 };
    struct decklist_line parts = {.count = 1};
    line = after_bullet(unquoted(line));
    parts.sideboard = name_starts_with(line, "SB:");
    if (parts.sideboard)
        line = after_spaces(strchr(line, ':') + 1);
    line = take_leading_count(line, &parts);
    if (*line == '[' && strchr(line, ']'))
        line = strchr(line, ']') + 1;
    parts.name = after_spaces(line);
    take_hash_tags(&parts);
    cut_comment(parts.name);
    parts.name[strcspn(parts.name, "|")] = '\0';
    for (int i = 0; i < MOST_MARKS && take_mark(&parts); i++)
        continue;
    take_trailing_count(&parts);
    take_brackets(&parts);
    parts.name = unquoted(decklist_trim(parts.name));
    return parts;
}
