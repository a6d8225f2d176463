/* Decklists as tables: a header row, then cells parted by commas, semicolons or tabs. */
#include "base/name.h"
#include "base/text.h"
#include "data/lists/decklist_formats.h"

#include <string.h>

enum { HEADER_WITHIN = 10, MOST_COLUMNS = 200 };
enum column { COLUMN_NAME, COLUMN_COUNT, COLUMN_SECTION, COLUMN_TAGS, COLUMN_KINDS };

static const char *const *const titles[COLUMN_KINDS] = {
    [COLUMN_NAME] = (const char *const[]){"name", "card", "card name", "cardname", NULL},
    [COLUMN_COUNT] = (const char *const[]){"count", "quantity", "qty", "amount", "copies", NULL},
    [COLUMN_SECTION] = (const char *const[]){"section", "board", "zone", NULL},
    [COLUMN_TAGS] = (const char *const[]){"tags", "tag", "category", "categories", NULL},
};

struct table {
    const char *at;
    int line; /* that `at` is on */
    char separator;
    int columns[COLUMN_KINDS]; /* -1 for one that is missing */
    int width;
    string_list cells;
    struct arena arena; /* of the cells */
};

/* A quote that is never closed is an ordinary character, so that it cannot swallow the rest. */
static const char *closing_quote(const struct table *table, const char *open)
{
    const char *quote = strchr(open + 1, '"');
    while (quote && quote[1] == '"')
        quote = strchr(quote + 2, '"');
    if (!quote)
        return NULL;
    char next = quote[1 + strspn(quote + 1, " ")];
    return !next || next == '\n' || next == table->separator ? quote : NULL;
}

static const char *read_cell(struct table *table)
{
    struct text cell = {0};
    const char *at = table->at + strspn(table->at, " ");
    const char *close = *at == '"' ? closing_quote(table, at) : NULL;
    if (close) {
        for (at++; at < close; at += *at == '"' ? 2 : 1) {
            table->line += *at == '\n';
            text_add_char(&cell, *at);
        }
        at++;
    }
    size_t plain = strcspn(at, (const char[]){table->separator, '\n', '\0'});
    text_add_chars(&cell, at, plain);
    table->at = at + plain;
    char *copy = arena_string(&table->arena, text_string(&cell));
    text_free(&cell);
    return decklist_trim(copy);
}

/* Leaves out the empty cells at the end. */
static void read_row(struct table *table)
{
    table->cells.count = 0;
    arena_free(&table->arena);
    do
        *VEC_ADD(&table->cells) = read_cell(table);
    while (*table->at == table->separator && table->cells.count < MOST_COLUMNS && table->at++);
    table->at += strcspn(table->at, "\n");
    table->at += *table->at == '\n';
    table->line++;
    while (table->cells.count && !*table->cells.at[table->cells.count - 1])
        table->cells.count--;
}

/* Passes over blank lines and comments. False at the end. */
static bool skip_to_row(struct table *table)
{
    while (*table->at == '\n' || *table->at == '#') {
        table->at += strcspn(table->at, "\n");
        table->at += *table->at == '\n';
        table->line++;
    }
    return *table->at != '\0';
}

static bool read_header(struct table *table)
{
    read_row(table);
    table->width = table->cells.count;
    for (int kind = 0; kind < COLUMN_KINDS; kind++) {
        table->columns[kind] = -1;
        for (int i = table->cells.count; i--;)
            if (name_index(table->cells.at[i], titles[kind]) >= 0)
                table->columns[kind] = i;
    }
    /* A single column reads as well as a text list. */
    return table->width > 1 &&
           (table->columns[COLUMN_NAME] >= 0 || table->columns[COLUMN_COUNT] >= 0);
}

static bool find_header(struct table *table, const char *text)
{
    for (int line = 1; line <= HEADER_WITHIN && *text; line++) {
        for (const char *separator = "\t;,"; *separator; separator++) {
            table->at = text;
            table->line = line;
            table->separator = *separator;
            if (read_header(table))
                return true;
        }
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return false;
}

static const char *cell_of(const struct table *table, enum column kind)
{
    int column = table->columns[kind];
    return column >= 0 && column < table->cells.count ? table->cells.at[column] : "";
}

/* Takes 4, 4x, and a spreadsheet's 4.0; gives 0 for anything else. */
static long long count_of(const char *cell)
{
    char *end = NULL;
    long long count = strtoll(cell, &end, 10);
    if (*end == '.' || *end == ',')
        end += 1 + strspn(end + 1, "0");
    if (!*cell)
        return 1;
    return !*end || name_equal(end, "x") ? count : 0;
}

static void add_row(struct decklist_reader *reader, const struct table *table)
{
    if (table->cells.count > table->width) {
        decklist_skip(reader, "it has more cells than the header; put the name in quotes");
        return;
    }
    reader->section = DECK_MAIN;
    decklist_enter(reader, cell_of(table, COLUMN_SECTION));
    struct deck_entry *entry =
        decklist_add(reader, count_of(cell_of(table, COLUMN_COUNT)), cell_of(table, COLUMN_NAME));
    if (entry)
        decklist_tag(reader, entry, cell_of(table, COLUMN_TAGS));
}

static void report_lines_above(struct decklist_reader *reader, const char *text, int header_line)
{
    for (reader->line = 1; reader->line < header_line; reader->line++) {
        const char *start = text + strspn(text, " \t,;\"");
        if (!strchr("\n#/", *start) && !string_starts_with(start, "sep="))
            decklist_skip(reader, "it stands above the header row; start a comment with #");
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
}

bool decklist_read_table(struct decklist_reader *reader, const char *text)
{
    struct table table = {0};
    bool found = find_header(&table, text);
    if (found && table.columns[COLUMN_NAME] < 0) {
        reader->failed = true;
        error_at(reader->error, reader->list->file, table.line - 1, 1,
                 "the header row has no column of card names; call that column \"name\"");
    } else if (found) {
        report_lines_above(reader, text, table.line - 1);
    }
    while (found && skip_to_row(&table) && !reader->failed) {
        reader->line = table.line;
        read_row(&table);
        if (table.cells.count && *table.cells.at[0] != '#' &&
            name_index(cell_of(&table, COLUMN_NAME), titles[COLUMN_NAME]) < 0)
            add_row(reader, &table);
    }
    VEC_FREE(&table.cells);
    arena_free(&table.arena);
    return found;
}
