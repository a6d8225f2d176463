#include "ui/footer.h"

#include "ui/app.h"
#include "ui/moment.h"

enum { MARGIN = 1, ECHO_GAP = 4, MOST_ROWS = 4, SHORTEST_WITH_HINTS = 8 };

static int hint_rows(const struct canvas *canvas)
{
    return canvas_area(canvas).height >= SHORTEST_WITH_HINTS;
}

static int text_width(const struct canvas *canvas)
{
    return canvas_area(canvas).width - 2 * MARGIN;
}

struct rect footer_leaves(const struct canvas *canvas)
{
    struct rect area = canvas_area(canvas);
    area.height = max_int(area.height - 1 - hint_rows(canvas), 0);
    return area;
}

static void add_standing_warning(const struct app *app, struct line *line)
{
    const char *problem = session_write_problem(app->session);
    if (problem)
        line_say(line, ROLE_DANGER, "NOT SAVED: %s", problem);
    else if (!session_path(app->session))
        line_say(line, ROLE_DANGER, "NOT SAVED: this game has no file; quitting will offer one");
}

static void add_message(const struct app *app, struct footer *footer)
{
    const struct message *message = &app->message;
    const char *text = text_string(&message->text);
    if (!*text)
        return;
    if (message->kind == MESSAGE_ECHO) {
        line_say(&footer->echo, ROLE_STRONG, "%s", text);
        return;
    }
    line_say(&footer->message, message->kind == MESSAGE_PROBLEM ? ROLE_WARNING : ROLE_STRONG, "%s",
             text);
    if (message->skippable)
        line_key(&footer->message, app_key(app, "skip"), "skip it");
    if (message->forcible.length)
        line_key(&footer->message, app_key(app, "insist"), "force it");
}

static void add_prompt_and_hints(struct app *app, struct canvas *canvas, struct footer *footer)
{
    if (app->overlays.count) {
        const struct overlay *top = &app->overlays.at[app->overlays.count - 1];
        top->kind->describe(app, top->self, &footer->prompt, &footer->hints);
        if (!footer->prompt.phrases.count && app->session)
            moment_say(app, &footer->prompt);
    } else if (!keypad_describe(app, &footer->prompt, &footer->hints)) {
        moment_prompt(app, canvas, &footer->prompt);
        moment_hints(app, &footer->hints);
    }
}

void footer_compose(struct app *app, struct canvas *canvas, struct footer *footer)
{
    add_prompt_and_hints(app, canvas, footer);
    if (app->session)
        add_standing_warning(app, &footer->message);
    add_message(app, footer);

    int width = text_width(canvas);
    line_shorten(canvas, width, &footer->hints);
    footer->above = footer_leaves(canvas);
    int most = min_int(MOST_ROWS, footer->above.height / 4 + 1);
    footer->prompt_rows = max_int(min_int(line_height(canvas, width, &footer->prompt), most), 1);
    footer->message_rows = min_int(line_height(canvas, width, &footer->message), most);
    footer->above.height =
        max_int(footer->above.height + 1 - footer->prompt_rows - footer->message_rows, 0);
}

/* Beside the prompt if both fit, and otherwise let into the border above it. */
static void draw_echo(struct canvas *canvas, const struct footer *footer, int prompt_row,
                      const struct state *state)
{
    int width = text_width(canvas);
    int needed = line_width(canvas, &footer->echo);
    if (line_width(canvas, &footer->prompt) + ECHO_GAP + needed <= width) {
        line_draw(canvas, (struct rect){MARGIN + width - needed, prompt_row, needed, 1},
                  &footer->echo, state);
        return;
    }
    struct rect place = {MARGIN + 1, footer->above.height - 1, min_int(needed, width - 2), 1};
    canvas_fill(canvas, (struct rect){place.x - 1, place.y, place.width + 2, 1}, ROLE_TEXT);
    line_draw(canvas, place, &footer->echo, state);
}

void footer_draw(struct canvas *canvas, const struct footer *footer, const struct state *state)
{
    struct rect screen = canvas_area(canvas);
    int width = text_width(canvas);
    int hint_row = screen.height - hint_rows(canvas);
    int prompt_row = hint_row - footer->prompt_rows;
    int top = prompt_row - footer->message_rows;
    canvas_fill(canvas, (struct rect){0, top, screen.width, screen.height - top}, ROLE_TEXT);
    line_draw(canvas, (struct rect){MARGIN, top, width, footer->message_rows}, &footer->message,
              NULL);
    line_draw(canvas, (struct rect){MARGIN, prompt_row, width, footer->prompt_rows},
              &footer->prompt, state);
    line_draw(canvas, (struct rect){MARGIN, hint_row, width, hint_rows(canvas)}, &footer->hints,
              NULL);
    if (footer->echo.phrases.count)
        draw_echo(canvas, footer, prompt_row, state);
}

void footer_free(struct footer *footer)
{
    line_free(&footer->echo);
    line_free(&footer->message);
    line_free(&footer->prompt);
    line_free(&footer->hints);
}
