/* Which column holds what: by its title if that is known, and otherwise by the look of its cells.
 */
#include "base/lookup.h"
#include "data/lists/csv.h"
#include "data/lists/phrase.h"
#include "data/lists/rolltable_draft.h"

enum { NAME_LENGTH = 40, PROSE_LENGTH = 25 };

/* Where a table has several, the first here is the best. */
static const char *const titles[COLUMN_USES] = {
    [USE_NUMBERS] =
        "range roll rolls dieroll diceroll die dice min from low minroll rollmin number "
        "numbers no nr num index indexnum wurf tirada",
    [USE_LAST] = "max to high maxroll rollmax",
    [USE_WEIGHT] =
        "weight weights chance odds probability percent frequency copies gewicht poids peso",
    [USE_NAME] = "name title effectname eventname cardname label card titel nom titre nombre nome",
    [USE_TEXT] = "text description desc effect effects effecttext rulestext rules shortdesc result "
                 "results outcome whathappens event entry fulldesc effekt wirkung beschreibung "
                 "ergebnis effet resultat efecto descripcion resultado effetto efeito",
    [USE_HELP] = "help notes note details rulings ruling clarification comment comments",
};

struct column {
    const char *title;
    int ranks[COLUMN_USES]; /* -1 where the title does not suit */
    int filled, numbers, distinct;
    int lowest;    /* of its numbers */
    size_t length; /* of a cell, on average */
    bool is_taken;
};

struct survey {
    struct column *columns;
    int width;
    int rows;
};

const char *draft_cell(const struct draft_cells *row, int column)
{
    return row && column >= 0 && column < row->count ? row->at[column] : "";
}

static bool is_dice_title(const char *title)
{
    const char *at = title + strspn(title, "*_`( ");
    int count;
    int sides;
    return string_equal(at, "#") || string_equal(at, "№") || string_starts_with(at, "dice:") ||
           (dice_scan(&at, &count, &sides) && strlen(at) <= strlen(" result"));
}

static int rank_title(const char *title, enum column_use use)
{
    enum { BY_ONE_WORD = 100 };
    struct phrase phrase = phrase_of(title);
    if (use == USE_NUMBERS && is_dice_title(title))
        return 0;
    if (use == USE_WEIGHT && string_equal(title, "%"))
        return 0;
    int rank = phrase_rank(&phrase, titles[use]);
    if (rank >= 0)
        return rank + 1;
    static const char *const words[COLUMN_USES] = {
        "roll", "", "weight chance", "name title", "text description desc effect result", ""};
    return phrase.key[0] && phrase_has_word(title, words[use]) ? BY_ONE_WORD : -1;
}

int draft_count_titles(const char *const *cells, int count)
{
    int known = 0;
    for (int i = 0; i < count; i++) {
        struct phrase phrase = phrase_of(cells[i]);
        bool is_known = is_dice_title(cells[i]);
        for (int use = 0; use < COLUMN_USES; use++)
            is_known |= phrase_rank(&phrase, titles[use]) >= 0;
        known += is_known;
    }
    return known;
}

static struct column survey_column(const char *title, const struct draft_cells *rows, int count,
                                   int index)
{
    struct column column = {title, .lowest = DICE_MOST_SIDES};
    for (int use = 0; use < COLUMN_USES; use++)
        column.ranks[use] = rank_title(title, (enum column_use)use);
    struct lookup seen = {0};
    for (int i = 0; i < count; i++) {
        const char *cell = draft_cell(&rows[i], index);
        struct draft_numbers numbers;
        if (!*cell)
            continue;
        column.filled++;
        column.length += strlen(cell);
        lookup_set(&seen, cell, 0);
        if (draft_read_numbers(cell, &numbers)) {
            column.numbers++;
            column.lowest = min_int(column.lowest, numbers.spans[0].first);
        }
    }
    column.length /= (size_t)max_int(1, column.filled);
    column.distinct = (int)seen.used;
    lookup_free(&seen);
    return column;
}

static bool is_numeric(const struct column *column)
{
    return 2 * column->numbers > column->filled;
}

static bool has_words(const struct column *column)
{
    return !column->is_taken && column->filled && !is_numeric(column);
}

static int take(struct survey *survey, int index)
{
    if (index >= 0)
        survey->columns[index].is_taken = true;
    return index;
}

static bool suits(const struct survey *survey, const struct column *column, enum column_use use)
{
    if (column->is_taken || !column->filled || column->ranks[use] < 0)
        return false;
    if (use == USE_NUMBERS)
        return column->numbers || (!column->ranks[use] && column->length < PROSE_LENGTH / 2);
    if (use == USE_LAST || use == USE_WEIGHT)
        return use == USE_WEIGHT ? column->length < PROSE_LENGTH / 2 : is_numeric(column);
    return !is_numeric(column) || survey->width == 1 || column->ranks[use] <= 3;
}

/* A column that most rows leave empty gives way to one that they fill. */
static int take_titled(struct survey *survey, enum column_use use)
{
    enum { SPARSE = 1000 };
    int best = -1;
    int best_rank = 0;
    for (int i = 0; i < survey->width; i++) {
        const struct column *column = &survey->columns[i];
        int rank = column->ranks[use] + (2 * column->filled < survey->rows ? SPARSE : 0);
        if (suits(survey, column, use) && (best < 0 || rank < best_rank)) {
            best = i;
            best_rank = rank;
        }
    }
    return take(survey, best);
}

/* The first column, unless it holds some other program's ids; or any that counts the rows. */
static int take_untitled_numbers(struct survey *survey)
{
    bool is_first = true;
    for (int i = 0; i < survey->width; i++) {
        const struct column *column = &survey->columns[i];
        bool counts_rows = column->lowest <= 1 && column->distinct == survey->rows &&
                           (survey->rows > 3 || !*column->title);
        bool is_named_otherwise = *column->title && column->ranks[USE_TEXT] < 0 &&
                                  (column->lowest > 11 || column->distinct < column->filled);
        if (!column->is_taken && is_numeric(column) &&
            (counts_rows || (is_first && !is_named_otherwise)))
            return take(survey, i);
        is_first &= !column->filled;
    }
    return -1;
}

static int longest_left(const struct survey *survey)
{
    int best = -1;
    for (int i = 0; i < survey->width; i++)
        if (has_words(&survey->columns[i]) &&
            (best < 0 || survey->columns[i].length > survey->columns[best].length))
            best = i;
    return best;
}

/* Short, mostly different, and before the text unless it is called something like one. */
static int take_untitled_name(struct survey *survey, int text)
{
    for (int i = 0; i < survey->width; i++) {
        const struct column *column = &survey->columns[i];
        if (has_words(column) && (i < text || column->ranks[USE_TEXT] >= 0) &&
            column->length <= NAME_LENGTH &&
            3 * column->length <= 2 * survey->columns[text].length &&
            4 * column->distinct > 3 * column->filled)
            return take(survey, i);
    }
    return -1;
}

/* With no name, another column that could as well be the text is another table. */
static int rival_of(const struct survey *survey, int text)
{
    const struct column *chosen = &survey->columns[text];
    for (int i = 0; i < survey->width; i++) {
        const struct column *column = &survey->columns[i];
        bool is_alike = (column->ranks[USE_TEXT] < 0) == (chosen->ranks[USE_TEXT] < 0);
        if (has_words(column) && is_alike && 2 * column->filled > survey->rows &&
            4 * column->distinct > 3 * column->filled && 3 * column->length > 2 * chosen->length)
            return i;
    }
    return -1;
}

static void choose_words(struct survey *survey, int *columns)
{
    columns[USE_NAME] = take_titled(survey, USE_NAME);
    columns[USE_TEXT] = take_titled(survey, USE_TEXT);
    columns[USE_HELP] = columns[USE_TEXT] < 0 ? -1 : take_titled(survey, USE_HELP);
    int longest = longest_left(survey);
    if (columns[USE_TEXT] < 0 && longest >= 0 &&
        (columns[USE_NAME] < 0 ||
         survey->columns[longest].length >= survey->columns[columns[USE_NAME]].length))
        columns[USE_TEXT] = take(survey, longest);
    if (columns[USE_NAME] >= 0 || columns[USE_TEXT] < 0)
        return;
    /* Of "Result" and "Details", the short one is the name. */
    const struct column *text = &survey->columns[columns[USE_TEXT]];
    int other = columns[USE_HELP] >= 0 ? columns[USE_HELP] : longest_left(survey);
    if (other > columns[USE_TEXT] && text->length <= NAME_LENGTH &&
        survey->columns[other].filled == survey->rows &&
        survey->columns[other].length >= 2 * text->length) {
        columns[USE_NAME] = columns[USE_TEXT];
        columns[USE_TEXT] = take(survey, other);
        columns[USE_HELP] = -1;
    } else {
        columns[USE_NAME] = take_untitled_name(survey, columns[USE_TEXT]);
    }
}

static const char *label_of(struct draft *draft, const struct survey *survey, int index)
{
    const char *title = survey->columns[index].title;
    return *title ? arena_format(&draft->arena, "\"%.30s\"", title)
                  : arena_format(&draft->arena, "column %d", index + 1);
}

static void note_columns(struct draft *draft, int line, const struct survey *survey,
                         const int *columns)
{
    static const char *const uses[COLUMN_USES] = {"numbers", "last numbers", "weights",
                                                  "names",   "texts",        "help"};
    struct text used = {0};
    struct text unused = {0};
    for (int use = 0; use < COLUMN_USES; use++) {
        if (columns[use] >= 0) {
            text_separate(&used, ", ");
            text_add_format(&used, "%s from %s", uses[use], label_of(draft, survey, columns[use]));
        }
    }
    for (int i = 0; i < survey->width; i++) {
        if (!survey->columns[i].is_taken && survey->columns[i].filled) {
            text_add(&unused, unused.length ? ", " : "; not used: ");
            text_add(&unused, label_of(draft, survey, i));
        }
    }
    draft_note(draft, line, "%s%s", text_string(&used), text_string(&unused));
    text_free(&used);
    text_free(&unused);
}

bool draft_choose_columns(struct draft *draft, const struct draft_cells *header,
                          const struct draft_cells *rows, int count, int width, int *columns)
{
    struct column all[CSV_MOST_COLUMNS];
    struct survey survey = {all, min_int(width, CSV_MOST_COLUMNS), count};
    for (int i = 0; i < survey.width; i++)
        all[i] = survey_column(draft_plain(draft, draft_cell(header, i)), rows, count, i);
    columns[USE_NUMBERS] = take_titled(&survey, USE_NUMBERS);
    columns[USE_WEIGHT] = take_titled(&survey, USE_WEIGHT);
    if (columns[USE_NUMBERS] < 0)
        columns[USE_NUMBERS] = take_untitled_numbers(&survey);
    columns[USE_LAST] = columns[USE_NUMBERS] < 0 ? -1 : take_titled(&survey, USE_LAST);
    choose_words(&survey, columns);
    int line = header ? header->line : rows->line;
    if (columns[USE_NAME] < 0 && columns[USE_TEXT] < 0)
        return draft_refuse(draft, line, "no column holds the effects; add one called \"text\"");
    int rival = columns[USE_NAME] < 0 ? rival_of(&survey, columns[USE_TEXT]) : -1;
    if (rival >= 0)
        return draft_refuse(draft, line,
                            "%s and %s look like several tables side by side; " SEVERAL_TABLES
                            ", or head the columns \"name\" and \"text\"",
                            label_of(draft, &survey, min_int(rival, columns[USE_TEXT])),
                            label_of(draft, &survey, max_int(rival, columns[USE_TEXT])));
    if (columns[USE_HELP] < 0 && columns[USE_TEXT] >= 0)
        columns[USE_HELP] = take_titled(&survey, USE_TEXT);
    if (!draft->rows.count)
        note_columns(draft, line, &survey, columns);
    return true;
}
