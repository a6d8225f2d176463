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
    bool in_notes;    /* under Arena's About, or one of Forge's own headings such as [shop] */
    bool is_forge;    /* where every heading starts a section */
    bool counts_all;  /* every line with no count could be a heading */
    bool counts_one;  /* some card has its count of 1 written out */
    int unknown_line; /* of a heading that we do not know, until a card follows it */
    bool structured;  /* something shows that this is no MTGO export */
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
    decklist_enter(reader->deck, heading);
    reader->structured |= !name_equal(reader->deck->heading, "deck");
    reader->is_forge |= name_equal(heading, "metadata");
    reader->in_notes = !decklist_is_heading(heading);
    reader->unknown_line = reader->deck->heading ? reader->deck->line : 0;
    if (reader->is_forge && reader->in_notes && reader->deck->heading)
        reader->deck->part = (struct decklist_part){reader->deck->heading, DECK_MAYBE};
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
    return phrase_trim(line);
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
    bool counted = starts_with_count(line);
    bool is_known =
        counted ? decklist_part(words) || decklist_names_kind(words) : decklist_is_heading(words);
    if (!is_known && (is_comment(line) || !(is_framed(line) || name_equal(line, "about"))))
        return false;
    if (++reader->headings > DECKLIST_MOST_ROWS)
        reader->deck->failed =
            !error_at(reader->deck->error, reader->deck->list->file, reader->deck->line, 1,
                      "the list is over the limit of 10,000 headings; shorten it");
    if (is_known && is_total(words))
        return true;
    enter(reader, words);
    if (!decklist_part(words) && (counted || (*line == '*' && !is_known)))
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
    if (reader->unknown_line && reader->deck->heading) {
        struct decklist_reader at_heading = *reader->deck;
        at_heading.line = reader->unknown_line;
        decklist_check_heading(&at_heading, at_heading.heading);
    }
    reader->unknown_line = 0;
    reader->structured |= parts->label || !parts->counted;
    struct deck_entry *entry = decklist_add(reader->deck, parts->count, parts->name);
    if (!entry)
        return;
    for (int i = 0; i < parts->tags.count; i++)
        decklist_tag(reader->deck, entry, parts->tags.at[i]);
    if (parts->label) {
        decklist_tag(reader->deck, entry, parts->label);
        if (decklist_part(parts->label))
            decklist_move(entry, decklist_part(parts->label));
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

static bool is_bare(const struct decklist_line *parts)
{
    return !parts->counted && !parts->label && !parts->tags.count;
}

/* How a line would read as a card; a count of 0 if it cannot be one. It keeps no strings. */
static struct decklist_line outline_of(const char *line)
{
    if (is_blank(line) || is_comment(line) || is_rule(line) || is_note(line) || is_framed(line) ||
        strchr(line, '=') || strlen(line) > LONGEST_LINE)
        return (struct decklist_line){0};
    char *copy = mem_copy_string(line);
    struct decklist_line parts = decklist_split_line(without_emphasis(copy));
    struct decklist_line outline = {.count = decklist_is_heading(parts.name) ? 0 : parts.count,
                                    .counted = !is_bare(&parts)};
    VEC_FREE(&parts.tags);
    free(copy);
    return outline;
}

/* Whether the next line that says anything is a card with a count. */
static bool is_above_count(const struct text_reader *reader, int index)
{
    do
        index++;
    while (index < reader->lines.count &&
           (is_blank(reader->lines.at[index]) || is_rule(reader->lines.at[index])));
    return index < reader->lines.count && outline_of(reader->lines.at[index]).counted;
}

static void survey_counts(struct text_reader *reader)
{
    int counted = 0;
    for (int i = 0; i < reader->lines.count && counted <= DECKLIST_MOST_ROWS; i++) {
        const char *line = reader->lines.at[i];
        struct decklist_line outline = outline_of(line);
        counted += outline.counted;
        reader->counts_one |= outline.count == 1 && starts_with_count(line);
        if (outline.count && !outline.counted && !is_above_count(reader, i) &&
            !name_equal(line, "about") && !name_starts_with(line, "name "))
            return;
    }
    reader->counts_all = counted > 1;
}

/*
 * Where cards have counts, bare words above a run of them are a heading that we do not know. In the
 * middle of a run they are more likely a card. True if they were taken for a heading.
 */
static bool read_bare_words(struct text_reader *reader, const char *words)
{
    struct decklist_reader *deck = reader->deck;
    bool is_heading = reader->after_blank || (!reader->blocks && !reader->headings);
    if (is_heading) {
        enter(reader, words);
        reader->unknown_line = 0;
        decklist_skip(deck, "it has no count, and is no known heading; give a card its count, or "
                            "call a heading Deck, Sideboard or Maybeboard");
    } else if (reader->counts_one && reader->blocks) {
        warn_at(deck->warnings, deck->list->file, deck->line, 1,
                "\"%.60s\" has no count, and is read as one card; if it is a heading, call it "
                "Deck, Sideboard or Maybeboard",
                words);
    }
    return is_heading;
}

static void read_card(struct text_reader *reader, const char *line)
{
    char *copy = mem_copy_string(line);
    struct decklist_line parts = decklist_split_line(without_emphasis(copy));
    if (parts.bracketed && counts_cards_below(reader, &parts))
        enter(reader, parts.name);
    else if (!reader->counts_all || !is_bare(&parts) || !read_bare_words(reader, parts.name))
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
    if (reader->in_notes && !starts_with_count(line) &&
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
    char *to = text;
    for (const char *at = text; *at; at++) {
        bool is_no_break = at[0] == '\xc2' && at[1] == '\xa0';
        at += is_no_break;
        if (!is_no_break && *at != ' ')
            *to++ = *at;
        else if (to > text && to[-1] != ' ')
            *to++ = ' ';
    }
    *to = '\0';
    while (text) {
        char *end = strchr(text, '\n');
        if (end)
            *end++ = '\0';
        *VEC_ADD(lines) = phrase_trim(text);
        text = end;
    }
}

void decklist_read_text(struct decklist_reader *reader, const char *text)
{
    struct text_reader state = {.deck = reader};
    char *copy = mem_copy_string(text);
    split_lines(copy, &state.lines);
    survey_counts(&state);
    for (int i = 0; i < state.lines.count && !reader->failed; i++) {
        reader->line = i + 1;
        read_line(&state, state.lines.at[i]);
    }
    report_doubtful_heading(&state);
    find_unmarked_sideboard(&state);
    VEC_FREE(&state.lines);
    free(copy);
}
