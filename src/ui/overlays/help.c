/* The keys in force, in as many columns as fit. */
#include "ui/overlays/overlays.h"

#include "base/name.h"
#include "play/command.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/scroller.h"

#include <string.h>

enum { KEY_COLUMN = 12, COLUMN_WIDTH = 52, MOST_COLUMNS = 3 };

/* A row with no keys is a heading, and one with no text a gap. */
struct help_row {
    const char *keys;
    const char *text;
};

struct help {
    const struct context *context;
    VEC(struct help_row) rows;
    const char *heading; /* the last one */
    struct scroller scroller;
    struct arena arena;
};

static void add_row(struct help *help, const char *heading, const char *keys, const char *text)
{
    if (!string_equal(heading, help->heading)) {
        if (help->rows.count)
            *VEC_ADD(&help->rows) = (struct help_row){0};
        *VEC_ADD(&help->rows) = (struct help_row){NULL, heading};
        help->heading = heading;
    }
    *VEC_ADD(&help->rows) = (struct help_row){keys, text};
}

static void add_entries(struct help *help)
{
    static const struct help_row entries[] = {
        {"2 - 5 Enter", "Seat 2 takes 5 damage; + gains, l loses"},
        {"2 s 9 Enter", "Correct seat 2's total to 9"},
        {"2 ↑ ↓", "Nudge a total; ← → pick a player"},
        {"a, o, 2 o", "For all, opponents, or 2's opponents"},
        {"2 , 4", "For seats 2 and 4"},
        {"o d 2 Enter", "Drain the opponents for 2"},
        {"2 - 5 l i c", "With lifelink, infect, in combat"},
        {"2 c 7 Enter", "Commander damage; Tab says whose"},
        {"2 k", "A counter, by its letter; * proliferates"},
        {"2 m, 2 Enter", "Their menu: tax, monarch, concede"},
        {"2 Enter", "While a question is open, answer 2"},
    };
    for (int i = 0; i < COUNT_OF(entries); i++)
        add_row(help, "Begin with a seat", entries[i].keys, entries[i].text);
}

static void add_binding(struct help *help, const struct context *context, const char *heading,
                        const char *bound, const char *text)
{
    struct text keys = {0};
    VEC_EACH (const struct binding, binding, &context->preferences.keymap.bindings) {
        if (name_equal(binding->text, bound)) {
            text_separate(&keys, ", ");
            text_add(&keys, binding->label.text);
        }
    }
    if (keys.length)
        add_row(help, heading, arena_string(&help->arena, keys.chars), text);
    text_free(&keys);
}

/* Past its first clause, a command's help is about arguments, which a bare binding lacks. */
static void add_commands(struct help *help, const struct context *context, const char *heading)
{
    VEC_EACH (const struct binding, binding, &context->preferences.keymap.bindings) {
        struct command command = context_command(context, binding->text);
        if (!action_find(context->preferences.actions, binding->text) &&
            (!command.name || context_has_command(context, command.name)))
            add_row(help, heading, binding->label.text,
                    command.name
                        ? arena_chars(&help->arena, command.help, strcspn(command.help, ",;"))
                        : binding->text);
    }
    const entry_list *aids = &session_content(context->session)->variants;
    for (int i = 0; i < aids->count; i++)
        if (context_aid_key(context, aids->at[i]))
            add_row(help, heading, aids->at[i]->hotkey, aids->at[i]->name);
}

/* The keys for commands go with the first group of actions, those of play itself. */
static void add_actions(struct help *help, const struct context *context)
{
    for (const struct action *action = context->preferences.actions; action->name; action++) {
        if ((!action->command || context_has_command(context, action->command)))
            add_binding(help, context, action->group, action->name, action->help);
        if (action == context->preferences.actions)
            add_commands(help, context, action->group);
    }
}

static struct request handle(void *self, const struct event *event)
{
    struct help *help = self;
    if (event->kind == EVENT_KEY && event->key == ' ')
        help->scroller.top += help->scroller.page;
    else if (!scroller_handle(&help->scroller, event) && event->kind == EVENT_KEY)
        return request_close();
    return request_taken(true);
}

static void draw_row(struct canvas *canvas, int x, int y, int width, const struct help_row *row)
{
    if (row->keys) {
        canvas_put(canvas, x, y, min_int(KEY_COLUMN, width), ROLE_KEY, row->keys);
        canvas_put(canvas, x + KEY_COLUMN + 1, y, width - KEY_COLUMN - 1, ROLE_TEXT, row->text);
    } else if (row->text) {
        canvas_put(canvas, x, y, width, ROLE_TITLE, row->text);
    }
}

/* Columns break at a gap, after at least their share of the rows. */
static int column_end(const struct help *help, int start, int columns_left)
{
    int end = start + (help->rows.count - start) / columns_left - 2 * (columns_left > 1);
    end = max_int(end, start);
    while (end < help->rows.count && help->rows.at[end].text)
        end++;
    return end;
}

static int draw(void *self, struct canvas *canvas, struct rect area)
{
    struct help *help = self;
    int columns = max_int(min_int((area.width - 4) / COLUMN_WIDTH, MOST_COLUMNS), 1);
    int starts[MOST_COLUMNS + 1] = {0};
    int height = 0;
    for (int i = 0; i < columns; i++) {
        int end = column_end(help, min_int(starts[i], help->rows.count), columns - i);
        height = max_int(height, end - starts[i]);
        starts[i + 1] = end + 1;
    }
    struct rect inside = panel_box(canvas, area, max_int(columns * (COLUMN_WIDTH + 6), 76),
                                   height > area.height * 2 / 3 ? area.height : height, "Keys");
    scroller_fit(&help->scroller, canvas, inside, height);
    int width = inside.width / columns;
    for (int i = 0; i < columns; i++)
        for (int y = 0, row = starts[i] + help->scroller.top;
             y < inside.height && row < starts[i + 1] - 1; y++, row++)
            draw_row(canvas, inside.x + i * width, inside.y + y, width - (i + 1 < columns),
                     &help->rows.at[row]);
    return panel_box_rows(area, inside);
}

static void describe(void *self, struct line *prompt, struct line *hints)
{
    const struct context *context = ((struct help *)self)->context;
    if (context_key(context, "menu"))
        line_say(prompt, ROLE_PROMPT, "Whatever has no key is in the menu, under %s",
                 context_key(context, "menu"));
    line_key(hints, "↑↓ Space", "scroll");
    line_key(hints, "Esc", "back");
}

static void release(void *self)
{
    struct help *help = self;
    VEC_FREE(&help->rows);
    arena_free(&help->arena);
}

struct request help_open(const struct context *context)
{
    static const struct overlay_kind kind = {false, handle, draw, describe, release};
    struct help *help = mem_zeroed(sizeof *help);
    help->context = context;
    add_entries(help);
    add_actions(help, context);
    return request_open(&kind, help);
}
