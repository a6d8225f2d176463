#include "ui/setup/sheet.h"

#include "base/name.h"
#include "rules/engine/variants.h"
#include "rules/table/start.h"
#include "ui/widgets/panel.h"

#include <string.h>

enum { LABEL_WIDTH = 18, VALUE_WIDTH = 10, WIDEST = 132 };

static struct row *add(struct sheet *sheet, enum row_kind kind, const char *label,
                       const char *value, const char *help)
{
    struct row *row = VEC_ADD(&sheet->rows);
    *row = (struct row){kind, .label = label, .value = value, .help = help, .role = ROLE_STRONG};
    return row;
}

static void add_players(struct sheet *sheet, const struct table *table)
{
    add(sheet, ROW_COUNT, "Players", arena_format(&sheet->arena, "%d", table->count),
        "2 to 8, clockwise round the table")
        ->heading = "The table";
    for (int i = 0; i < table->count; i++) {
        struct row *row = add(sheet, ROW_NAME, arena_format(&sheet->arena, "Seat %d", i + 1),
                              table->names[i], i ? "" : "Type over a name to change it");
        row->place = i;
        row->role = (enum role)(ROLE_PLAYER + i);
    }
    add(sheet, ROW_FIRST, "Who starts",
        table->first == FIRST_AT_RANDOM ? "random" : table->names[table->first],
        "A player, or let the dice say");
    add(sheet, ROW_LIFE, "Starting life", table->life, "20, 40, or any number you type");
}

static void add_variant(struct sheet *sheet, const struct table *table, const char *name,
                        const char *title, const char *text)
{
    bool on = table_has_variant(table, name);
    struct row *row = add(sheet, ROW_VARIANT, title, on ? "[x] on" : "[ ] off", text);
    row->variant = name;
    row->role = on ? ROLE_GAIN : ROLE_DIM;
    if (row[-1].kind != ROW_VARIANT)
        row->heading = "Variants";
}

static void add_rules(struct sheet *sheet, const struct table *table, const struct variant *variant)
{
    for (const struct house_option *option = variant->house_options; option && option->name;
         option++) {
        const char *value = table_rule(table, option->name);
        struct row *row = add(sheet, ROW_RULE, option->name, value ? value : option->choices->value,
                              option->label);
        row->option = option;
        row->role = name_equal(row->value, option->choices->value) ? ROLE_TEXT : ROLE_STRONG;
        if (row[-1].kind != ROW_RULE)
            row->heading = "House rules";
    }
}

void sheet_fill(struct sheet *sheet, const struct table *table, const struct content *content,
                const char *theme)
{
    sheet_clear(sheet);
    if (sheet->offers_back)
        add(sheet, ROW_BACK, "Back to the game", "", "It is not finished");
    add(sheet, ROW_START, "Start the game", "", "After mulligans, or before if the table prefers");
    add(sheet, ROW_PAST_GAMES, "Past games", "", "Reopen any game; a new one never replaces it");
    add_players(sheet, table);
    const struct variant *variant;
    for (int i = 0; (variant = variants_at(content, i)); i++)
        if (variant->name && !variant->is_always_on &&
            variants_named(content, variant->name) == variant)
            add_variant(sheet, table, variant->name, variant->title, variant->text);
    for (int i = 0; (variant = variants_at(content, i)); i++)
        if (table_plays(table, content, variant))
            add_rules(sheet, table, variant);
    add(sheet, ROW_THEME, "Theme", theme, "The colours of the screen")->heading = "More";
    for (int i = 0; (variant = variants_at(content, i)); i++)
        for (const struct deck *deck = variant->decks;
             deck && deck->name && table_plays(table, content, variant); deck++)
            add(sheet, ROW_DECK, arena_format(&sheet->arena, "Own %s", deck->name),
                table_deck_file(table, deck->name), "A decklist's path")
                ->deck = deck->name;
    add(sheet, ROW_DEFAULTS, "Back to defaults", "", "Forget the last table");
    sheet->cursor = min_int(sheet->cursor, sheet->rows.count - 1);
}

/* Its first sentence, if the whole will not fit: the prompt line has that for the cursor's row. */
static void put_help(struct canvas *canvas, int x, int y, int width, const char *help)
{
    const char *stop = canvas_measure(canvas, help) > width ? strstr(help, ". ") : NULL;
    canvas_put_chars(canvas, x, y, width, ROLE_DIM, help,
                     stop ? (size_t)(stop + 1 - help) : strlen(help));
}

static void draw_row(struct canvas *canvas, struct rect line, const struct row *row, bool current,
                     const struct textbox *editor)
{
    int value_x = line.x + 2 + LABEL_WIDTH;
    int room = line.x + line.width - value_x;
    bool takes_value = row->kind > ROW_PAST_GAMES && row->kind != ROW_DEFAULTS;
    int value_width = takes_value ? VALUE_WIDTH : 0;
    const char *value = editor ? editor->text : row->value;
    if (*value)
        value_width = min_int(max_int(value_width, canvas_measure(canvas, value) + 2), room);

    if (current) {
        canvas_fill(canvas, (struct rect){line.x, line.y, LABEL_WIDTH + 1, 1}, ROLE_SELECTED);
        canvas_put(canvas, line.x, line.y, 1, ROLE_SELECTED, "▶");
    }
    enum role label = row->kind == ROW_START ? ROLE_STRONG : ROLE_TEXT;
    canvas_put(canvas, line.x + 2, line.y, min_int(LABEL_WIDTH - 1, line.width - 2),
               current ? ROLE_SELECTED : label, row->label);
    if (editor)
        textbox_draw(canvas, value_x, line.y, value_width, editor);
    else
        canvas_put(canvas, value_x, line.y, value_width, row->role, value);
    put_help(canvas, value_x + value_width, line.y, room - value_width, row->help);
}

/* The line that a row is on, counting the headings and their gaps. */
static int line_of(const struct sheet *sheet, int index, int gap)
{
    int line = index;
    for (int i = 0; i <= index; i++)
        line += sheet->rows.at[i].heading ? 1 + gap : 0;
    return line;
}

void sheet_draw(struct canvas *canvas, struct rect area, struct sheet *sheet,
                const struct textbox *editor)
{
    int last = sheet->rows.count - 1;
    int gap = line_of(sheet, last, 1) + 3 <= area.height;
    int lines = line_of(sheet, last, gap) + 1;
    area.height -= max_int(area.height - lines - 2, 0) / 2;
    struct rect inside = panel_box(canvas, area, WIDEST, lines, "Tableside · a new game");

    int cursor = line_of(sheet, sheet->cursor, gap);
    sheet->top = max_int(min_int(sheet->top, cursor - 1), cursor + 2 - inside.height);
    sheet->top = max_int(min_int(min_int(sheet->top, cursor), lines - inside.height), 0);
    for (int i = 0; i <= last; i++) {
        const struct row *row = &sheet->rows.at[i];
        int y = line_of(sheet, i, gap) - sheet->top;
        if (row->heading && y >= 1 && y <= inside.height)
            canvas_put(canvas, inside.x, inside.y + y - 1, inside.width, ROLE_TITLE, row->heading);
        if (y >= 0 && y < inside.height)
            draw_row(canvas, (struct rect){inside.x, inside.y + y, inside.width, 1}, row,
                     i == sheet->cursor, i == sheet->cursor ? editor : NULL);
    }
    if (sheet->top + inside.height < lines)
        panel_footnote(canvas, inside, "more ↓");
}

void sheet_clear(struct sheet *sheet)
{
    VEC_FREE(&sheet->rows);
    arena_free(&sheet->arena);
}
