/* The open question's answers as a list, with a search when there are many. */
#include "ui/overlays/overlays.h"

#include "base/words.h"
#include "ui/items.h"
#include "ui/overlays/picker.h"
#include "ui/question.h"

static void add_choice(const struct app *app, struct picker *picker, const struct choice *choice,
                       const struct entry *row)
{
    struct list *list = picker->list;
    const char *number = arena_format(&list->arena, "%d", choice->number);
    struct item *item = list_add(list, (struct item){.tag = number,
                                                     .label = choice->label,
                                                     .note = question_owner(app, choice),
                                                     .detail = choice->detail,
                                                     .command = number});
    if (!picker->searches)
        items_number(list, item, choice->number);
    if (row && row->number == choice->number)
        item->rank = RANK_EXACT;
}

/* The row that a typed number falls in, which may not be the row's first. */
static const struct entry *typed_row(const struct prompt *prompt, const char *typed)
{
    int total;
    struct error ignored;
    bool valid = prompt->form == QUESTION_ROW && prompt->chart &&
                 dice_read_total(&prompt->chart->dice, typed, &total, &ignored);
    return valid ? chart_row(prompt->chart, total) : NULL;
}

static void fill(struct app *app, struct picker *picker)
{
    const struct prompt *prompt = session_prompt(app->session);
    const char *typed = picker->query.text;
    const struct entry *row = typed_row(prompt, typed);
    VEC_EACH (const struct choice, choice, &prompt->options)
        add_choice(app, picker, choice, row);
    if (prompt->form == QUESTION_CARD && *typed)
        list_add(
            picker->list,
            (struct item){.label = typed, .note = "as typed", .command = typed, .rank = RANK_LAST});
}

static void choose(struct app *app, struct picker *picker, const struct item *item)
{
    (void)picker;
    struct text word = {0};
    words_add(&word, item->command);
    app_finish(app, "answer %s", word.chars);
    text_free(&word);
}

void answers_open(struct app *app)
{
    static const struct picker_kind kind = {.fill = fill, .choose = choose};
    const struct prompt *prompt = session_prompt(app->session);
    struct picker *picker = picker_open(app, &kind, 0);
    picker_set_title(picker, "%s", prompt->title ? prompt->title : "Choose");
    picker->searches = question_wants_search(prompt);
    for (int i = 0; i < prompt->options.count; i++)
        if (prompt->has_default && prompt->options.at[i].number == prompt->default_number)
            picker->list->cursor = i;
}
