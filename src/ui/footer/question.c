#include "ui/footer/question.h"

#include "base/name.h"
#include "ui/widgets/panel.h"

#include <string.h>

enum { MOST_SHOWN = 12, MOST_PROMPT_ROWS = 2, SHORTEST_PANEL = 6 };

bool question_wants_search(const struct prompt *prompt)
{
    return prompt->form == QUESTION_ROW || prompt->form == QUESTION_CARD ||
           prompt->options.count > MOST_SHOWN;
}

/* Whoever else a question may mention, the first name in it is of the player who answers. */
static const char *addressed(const struct context *context, struct line *line)
{
    const struct prompt *prompt = session_prompt(context->session);
    const char *name = state_name(context_state(context), prompt->player);
    if (prompt->kind != PROMPT_QUESTION || !prompt->player ||
        (string_starts_with(prompt->text, name) && prompt->text[strlen(name)] == ' '))
        return prompt->text;
    return arena_format(&line->arena, "%s: %s", name, prompt->text);
}

void question_say(const struct context *context, struct line *line)
{
    const struct prompt *prompt = session_prompt(context->session);
    if (!prompt->title || name_contains(prompt->text, prompt->title))
        line_say(line, ROLE_PROMPT, "%s", addressed(context, line));
    else if (prompt->kind == PROMPT_ROLL) /* its title is an afterthought, as "roll 2 of 3" */
        line_say(line, ROLE_PROMPT, "%s · %s", prompt->text, prompt->title);
    else
        line_say(line, ROLE_PROMPT, "%s · %s", prompt->title, addressed(context, line));
}

static int rows_of(struct canvas *canvas, const struct line *line)
{
    return line_height(canvas, canvas_area(canvas).width - 2, line);
}

void question_tighten(const struct context *context, struct canvas *canvas, struct line *line)
{
    struct phrase *first = &line->phrases.at[0];
    const char *titled = first->text;
    int rows = rows_of(canvas, line);
    first->text = addressed(context, line);
    if (rows_of(canvas, line) == rows)
        first->text = titled;
}

static bool shows_options(const struct prompt *prompt)
{
    return prompt->kind == PROMPT_QUESTION && prompt->form != QUESTION_POOLS &&
           prompt->options.count && prompt->options.count <= MOST_SHOWN;
}

static void add_options(const struct context *context, const char *digits, struct line *line,
                        const struct prompt *prompt)
{
    const char *proceed = *digits ? NULL : context_key(context, "proceed");
    VEC_EACH (const struct choice, choice, &prompt->options) {
        const char *key = arena_format(&line->arena, "%d", choice->number);
        if (proceed && prompt->has_default && choice->number == prompt->default_number)
            key = arena_format(&line->arena, "%s/%s", key, proceed);
        line_key(line, key, "%s", choice->label);
    }
}

static void add_default(const struct context *context, struct line *line,
                        const struct prompt *prompt)
{
    const struct choice *choice = prompt_choice(prompt, prompt->default_number);
    if (prompt->has_default && choice)
        line_key(line, context_key(context, "proceed"), "%s", choice->label);
    else if (prompt->has_default)
        line_key(line, context_key(context, "proceed"), "%d", prompt->default_number);
}

static bool needs_panel(const struct context *context, const char *digits, struct canvas *canvas,
                        const struct prompt *prompt)
{
    if (!shows_options(prompt))
        return false;
    VEC_EACH (const struct choice, choice, &prompt->options)
        if (choice->detail && *choice->detail)
            return true;
    struct line options = {0};
    struct line whole = {0};
    add_options(context, digits, &options, prompt);
    question_say(context, &whole);
    add_options(context, digits, &whole, prompt);
    bool crowded = rows_of(canvas, &options) > 1 && rows_of(canvas, &whole) > MOST_PROMPT_ROWS;
    line_free(&options);
    line_free(&whole);
    return crowded;
}

/* The name of what the digits would pick, or NULL. */
static const char *typed_label(const struct prompt *prompt, const char *digits)
{
    int total;
    struct error ignored;
    if (prompt->chart && (prompt->kind == PROMPT_ROLL || prompt->form == QUESTION_ROW) &&
        dice_read_total(&prompt->chart->dice, digits, &total, &ignored)) {
        const struct entry *row = chart_row(prompt->chart, total);
        return row ? row->name : NULL;
    }
    long long number;
    bool valid = string_to_number(digits, &number) && number <= AMOUNT_LIMIT;
    const struct choice *choice = valid ? prompt_choice(prompt, (int)number) : NULL;
    return choice ? choice->label : NULL;
}

void question_describe(const struct context *context, const char *digits, struct canvas *canvas,
                       struct line *line)
{
    const struct prompt *prompt = session_prompt(context->session);
    question_say(context, line);
    bool listed = shows_options(prompt) && !needs_panel(context, digits, canvas, prompt);
    if (listed)
        add_options(context, digits, line, prompt);
    if (*digits) {
        const char *label = typed_label(prompt, digits);
        line_say(line, ROLE_STRONG, "> %s_", digits);
        line_key(line, "Enter", "%s", label ? label : digits);
        return;
    }
    if (prompt->kind == PROMPT_ROLL)
        line_key(line, "0-9", "what the dice show");
    else if (shows_options(prompt) && !listed && !prompt->has_default)
        line_say(line, ROLE_KEY, "type its number");
    else if (prompt->form == QUESTION_NUMBER && prompt->highest < AMOUNT_LIMIT)
        line_say(line, ROLE_KEY, "type %d to %d", prompt->lowest, prompt->highest);
    else if (prompt->form == QUESTION_NUMBER)
        line_say(line, ROLE_KEY, "type %d or more", prompt->lowest);
    if (!listed)
        add_default(context, line, prompt);
    if (prompt->kind == PROMPT_QUESTION && prompt->form == QUESTION_POOLS)
        line_key(line, context_key(context, "choose"), "choose them");
    else if (prompt->kind == PROMPT_QUESTION && question_wants_search(prompt))
        line_key(line, context_key(context, "choose"), "search");
    else if (shows_options(prompt) && !listed)
        line_key(line, context_key(context, "choose"), "browse");
}

const char *question_owner(const struct context *context, const struct choice *choice)
{
    const struct prompt *prompt = session_prompt(context->session);
    bool differ = false;
    VEC_EACH (const struct choice, other, &prompt->options)
        differ = differ || (other->player && other->player != prompt->player);
    return differ && choice->player && prompt->form != QUESTION_PLAYER
               ? state_name(context_state(context), choice->player)
               : NULL;
}

static void list_options(const struct context *context, const char *digits,
                         const struct prompt *prompt, struct list *list)
{
    long long marked = prompt->has_default ? prompt->default_number : -1;
    if (*digits)
        string_to_number(digits, &marked);
    list->cursor = -1;
    VEC_EACH (const struct choice, choice, &prompt->options) {
        if (choice->number == marked)
            list->cursor = list->items.count;
        list_add(list, (struct item){.tag = arena_format(&list->arena, "%d", choice->number),
                                     .label = choice->label,
                                     .note = question_owner(context, choice),
                                     .detail = choice->detail,
                                     .role = ROLE_STRONG});
    }
}

struct rect question_draw(const struct context *context, const struct dashboard *dashboard,
                          const char *digits, struct canvas *canvas, struct rect area)
{
    const struct prompt *prompt = session_prompt(context->session);
    if (dashboard->zoomed || !needs_panel(context, digits, canvas, prompt))
        return area;
    int kept = dashboard_least_height(canvas, context->session, dashboard);
    kept = max_int(min_int(kept, area.height - SHORTEST_PANEL), 0);
    struct rect room = {area.x, area.y + kept, area.width, area.height - kept};

    struct panel panel = {.title = prompt->title ? prompt->title : "Choose", .docked = true};
    list_options(context, digits, prompt, &panel.list);
    area.height -= panel_draw(canvas, room, &panel, context_state(context));
    list_clear(&panel.list);
    return area;
}
