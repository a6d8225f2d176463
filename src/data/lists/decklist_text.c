/* Text decklists: telling cards from headings, comments and an exporter's notes. */
#include "base/name.h"
#include "base/text.h"
#include "data/lists/decklist_formats.h"

#include <string.h>

/* What MTGO's unmarked sideboard, a last block after a blank line, is recognised by. */
enum { FULL_DECK = 60, FULL_SIDEBOARD = 15 };
enum { LONGEST_LINE = 1000 };

struct text_reader {
    struct decklist_reader *deck;
    string_list lines;
    bool in_notes;   /* under Forge's [metadata] or Arena's About */
    bool structured; /* something shows that this is no MTGO export */
    bool after_blank;
    int doubtful_line; /* of a heading that could be a card, until a card follows it */
    int headings;
    int blocks;
    int last_block; /* its first entry */
};

static bool is_blank(const char *line)
{
    return !line[strspn(line, " \t,;")];
}

static bool is_rule(const char *line)
{
    return !line[strspn(line, "-=*~ \t")];
}

static bool is_note(const char *line)
{
    static const char *const starts[] = {"NAME:", "AUTHOR:", "LAYOUT MAIN:", "LAYOUT SIDEBOARD:"};
    for (int i = 0; i < COUNT_OF(starts) && strchr(line, ':'); i++)
        if (name_starts_with(line, starts[i]))
            return true;
    return false;
}

static void report_doubtful_heading(struct text_reader *reader)
{
    struct decklist_reader *deck = reader->deck;
    if (reader->doubtful_line && decklist_count_row(deck))
        warn_at(deck->warnings, deck->list->file, reader->doubtful_line, 1,
                "this line is read as a heading, but no card follows; write a card as in "
                "\"4 Name\"");
    reader->doubtful_line = 0;
}

static void enter(struct text_reader *reader, const char *heading)
{
    report_doubtful_heading(reader);
    reader->structured |= !name_equal(heading, "deck");
    reader->in_notes = name_equal(heading, "metadata") || name_equal(heading, "about");
    decklist_enter(reader->deck, heading);
}

/* The words of "== Lands (24) ==", "15 Sideboard" or "Sideboard: 15 cards", cut out in place. */
static char *heading_words(char *line)
{
    line += strspn(line, "/#-=*~[ \t0123456789");
    char *rest = line + strcspn(line, "-=*~[]:(,;0123456789");
    const char *after = rest + strspn(rest, "-=*~[]:(),; \t0123456789");
    if (*after && !name_equal(after, "cards") && !name_equal(after, "cards)"))
        return line;
    *rest = '\0';
    return decklist_trim(line);
}

static bool is_comment(const char *line)
{
    return *line == '#' || string_starts_with(line, "//");
}

static bool starts_with_count(const char *line)
{
    return strspn(line + strspn(line, "-* "), "0123456789") > 0;
}

static bool is_framed(const char *line)
{
    const char *last = line + strlen(line) - 1;
    return !starts_with_count(line) &&
           (*last == ':' || (*line == '[' && strchr(line, ']') == last) ||
            (*line == *last && strchr("=-*~", *last)));
}

/* "60 cards" or "Total: 60". */
static bool is_total(const char *words)
{
    return name_equal(words, "cards") || name_starts_with(words, "total");
}

static bool read_heading(struct text_reader *reader, const char *line)
{
    char copy[LONGEST_LINE + 1];
    const char *words = heading_words(memcpy(copy, line, strlen(line) + 1));
    if (!*words && is_comment(line))
        return false;
    enum deck_section section;
    bool counted = starts_with_count(line);
    bool is_known = counted ? decklist_names_section(words, &section) || decklist_names_kind(words)
                            : decklist_is_heading(words);
    if (!is_known && (is_comment(line) || !(is_framed(line) || name_equal(line, "about"))))
        return false;
    if (++reader->headings > DECKLIST_MOST_ROWS)
        reader->deck->failed =
            !error_at(reader->deck->error, reader->deck->list->file, reader->deck->line, 1,
                      "the list is over the limit of 10,000 headings; shorten it");
    if (is_known && is_total(words))
        return true;
    enter(reader, words);
    if (!decklist_names_section(words, &section) && (counted || (*line == '*' && !is_known)))
        reader->doubtful_line = reader->deck->line;
    return true;
}

/* How many cards follow, up to a blank line, a comment or another line like "Name (4)". */
static long long cards_below(const struct text_reader *reader)
{
    long long total = 0;
    for (int i = reader->deck->line; i < reader->lines.count && total <= DECKLIST_MOST_COPIES;
         i++) {
        const char *line = reader->lines.at[i];
        if (is_blank(line) || is_comment(line) || strlen(line) > LONGEST_LINE)
            break;
        char *copy = mem_copy_string(line);
        struct decklist_line parts = decklist_split_line(copy);
        bool is_card = !parts.bracketed && !decklist_is_heading(parts.name) && parts.count > 0 &&
                       parts.count <= DECKLIST_MOST_COPIES;
        VEC_FREE(&parts.tags);
        free(copy);
        if (!is_card)
            break;
        total += parts.count;
    }
    return total;
}

/* "Ramp (10)" is a heading if ten cards follow, and otherwise ten of a card. */
static bool counts_cards_below(struct text_reader *reader, const struct decklist_line *parts)
{
    struct decklist_reader *deck = reader->deck;
    long long below = cards_below(reader);
    if (below && below != parts->count)
        warn_at(deck->warnings, deck->list->file, deck->line, 1,
                "\"%s\" is read as a card; if it is a heading, end the line with a colon",
                parts->name);
    return below && below == parts->count;
}

static void add_card(struct text_reader *reader, const struct decklist_line *parts)
{
    if (reader->after_blank || !reader->blocks) {
        reader->blocks++;
        reader->last_block = reader->deck->list->entries.count;
    }
    reader->after_blank = false;
    reader->doubtful_line = 0;
    reader->structured |= parts->label || !parts->counted;
    struct deck_entry *entry = decklist_add(reader->deck, parts->count, parts->name);
    if (!entry)
        return;
    for (int i = 0; i < parts->tags.count; i++)
        decklist_tag(reader->deck, entry, parts->tags.at[i]);
    if (parts->label) {
        decklist_tag(reader->deck, entry, parts->label);
        decklist_names_section(parts->label, &entry->section);
    }
}

/* Markdown's "**4 Name**". */
static char *without_emphasis(char *line)
{
    size_t stars = strspn(line, "*");
    size_t length = strlen(line);
    if (length <= 2 * stars || line[stars] == ' ' || strspn(line + length - stars, "*") < stars)
        return line;
    line[length - stars] = '\0';
    return line + stars;
}

static void read_card(struct text_reader *reader, const char *line)
{
    char *copy = mem_copy_string(line);
    struct decklist_line parts = decklist_split_line(without_emphasis(copy));
    if (parts.bracketed && counts_cards_below(reader, &parts))
        enter(reader, parts.name);
    else
        add_card(reader, &parts);
    VEC_FREE(&parts.tags);
    free(copy);
}

static void read_line(struct text_reader *reader, const char *line)
{
    if (is_blank(line)) {
        /* A deck has one companion, and need not have a heading of its own after it. */
        if (!reader->after_blank && name_equal(reader->deck->heading, "companion") &&
            reader->deck->list->entries.count)
            enter(reader, "main");
        reader->after_blank = true;
        return;
    }
    if (strlen(line) > LONGEST_LINE) {
        if (!is_comment(line))
            decklist_skip(reader->deck, "it is too long for a card; put each on its own line");
        return;
    }
    if (reader->in_notes &&
        ((*line != '=' && strchr(line, '=')) || name_starts_with(line, "name ")))
        return;
    if (is_rule(line) || is_note(line) || read_heading(reader, line))
        return;
    if (is_comment(line)) {
        /* Deckstats heads its groups with comments, so one after a gap ends the group above. */
        if (reader->after_blank)
            reader->deck->heading = NULL;
        return;
    }
    read_card(reader, line);
}

static void find_unmarked_sideboard(const struct text_reader *reader)
{
    struct decklist *list = reader->deck->list;
    int sizes[2] = {0};
    for (int i = 0; i < list->entries.count; i++)
        sizes[i >= reader->last_block] += list->entries.at[i].count;
    if (reader->structured || reader->blocks != 2 || sizes[0] < FULL_DECK ||
        sizes[1] > FULL_SIDEBOARD)
        return;
    list->guessed_sideboard = true;
    for (int i = reader->last_block; i < list->entries.count; i++)
        list->entries.at[i].section = DECK_SIDEBOARD;
}

static void split_lines(char *text, string_list *lines)
{
    for (char *space = text; (space = strstr(space, "\u00a0"));)
        space[0] = space[1] = ' ';
    while (text) {
        char *end = strchr(text, '\n');
        if (end)
            *end++ = '\0';
        *VEC_ADD(lines) = decklist_trim(text);
        text = end;
    }
}

void decklist_read_text(struct decklist_reader *reader, const char *text)
{
    struct text_reader state = {.deck = reader};
    char *copy = mem_copy_string(text);
    split_lines(copy, &state.lines);
    for (int i = 0; i < state.lines.count && !reader->failed; i++) {
        reader->line = i + 1;
        read_line(&state, state.lines.at[i]);
    }
    report_doubtful_heading(&state);
    find_unmarked_sideboard(&state);
    VEC_FREE(&state.lines);
    free(copy);
}
