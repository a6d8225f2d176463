/* Text decklists: telling cards from headings, comments and an exporter's notes. */
#include "base/name.h"
#include "base/text.h"
#include "data/decklist_formats.h"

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
    for (int i = 0; i < COUNT_OF(starts); i++)
        if (name_starts_with(line, starts[i]))
            return true;
    return false;
}

static void enter(struct text_reader *reader, const char *heading)
{
    reader->structured = true;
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

static bool read_heading(struct text_reader *reader, const char *line)
{
    char *copy = mem_copy_string(line);
    const char *words = heading_words(copy);
    char last = line[strlen(line) - 1];
    bool framed = last == ':' || (*line == '[' && strchr(line, ']') == line + strlen(line) - 1) ||
                  (*line == last && strchr("=-*~", last));
    bool found = decklist_is_heading(words) || name_equal(line, "about") ||
                 (framed && !is_comment(line) && !strchr("0123456789", *line));
    if (found)
        enter(reader, words);
    free(copy);
    return found;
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
    reader->structured |= parts->sideboard || !parts->counted;
    struct deck_entry *entry = decklist_add(reader->deck, parts->count, parts->name);
    if (!entry)
        return;
    for (int i = 0; i < parts->tags.count; i++)
        decklist_tag(reader->deck, entry, parts->tags.at[i]);
    if (parts->sideboard)
        entry->section = DECK_SIDEBOARD;
}

static void read_card(struct text_reader *reader, const char *line)
{
    char *copy = mem_copy_string(line);
    struct decklist_line parts = decklist_split_line(copy);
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
        reader->after_blank = true;
        return;
    }
    if (strlen(line) > LONGEST_LINE) {
        if (!is_comment(line))
            decklist_skip(reader->deck, "it is too long for a card; put each on its own line");
        return;
    }
    if (is_rule(line) || is_note(line) || read_heading(reader, line))
        return;
    if (is_comment(line)) {
        /* Deckstats heads its groups with comments, so one after a gap ends the group above. */
        if (reader->after_blank)
            reader->deck->heading = NULL;
        return;
    }
    if (!reader->in_notes || !(strchr(line, '=') || name_starts_with(line, "name ")))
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
    find_unmarked_sideboard(&state);
    VEC_FREE(&state.lines);
    free(copy);
}
