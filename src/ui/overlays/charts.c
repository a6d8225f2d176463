/* The charts to leaf through, with each row's odds. */
#include "ui/overlays/overlays.h"

#include "ui/items.h"
#include "ui/overlays/picker.h"

struct browser {
    const struct content *content;
    int chart;
};

static double odds_of(const struct chart *chart, const struct entry *row, const double *odds)
{
    int lowest = dice_lowest(&chart->dice);
    int highest = dice_highest(&chart->dice);
    double sum = 0;
    VEC_EACH (const struct chart_range, range, &chart->ranges)
        for (int total = max_int(range->first, lowest);
             range->row == row && total <= min_int(range->last, highest); total++)
            sum += odds[total - lowest];
    return sum;
}

static void fill(struct app *app, struct picker *picker)
{
    (void)app;
    const struct browser *browser = picker->context;
    const struct chart *chart = browser->content->charts.at[browser->chart];
    struct list *list = picker->list;
    picker_set_title(picker, "%s · %s", chart->title, chart->dice_text);
    items_add_rows(list, chart, picker->query.text);
    double *odds = dice_odds(&chart->dice);
    for (int i = 0; i < list->items.count; i++) {
        double chance = odds_of(chart, chart->rows.at[i], odds);
        if (chance > 0)
            list->items.at[i].note =
                arena_format(&list->arena, "%5.1f%%  1 in %.3g", 100 * chance, 1 / chance);
    }
    free(odds);
}

static bool turn_page(struct app *app, struct picker *picker, uint32_t key)
{
    (void)app;
    struct browser *browser = picker->context;
    int count = browser->content->charts.count;
    if (key != KEY_NAMED_TAB && key != KEY_NAMED_BACK_TAB)
        return false;
    browser->chart = (browser->chart + (key == KEY_NAMED_TAB ? 1 : count - 1)) % count;
    picker->list->cursor = 0;
    return true;
}

static void describe(struct app *app, struct picker *picker, struct line *prompt,
                     struct line *hints)
{
    (void)app;
    const struct browser *browser = picker->context;
    for (int i = 0; i < browser->content->charts.count; i++)
        line_say(prompt, i == browser->chart ? ROLE_SELECTED : ROLE_DIM, "%s",
                 browser->content->charts.at[i]->title);
    line_key(hints, "Tab", "next chart");
    line_key(hints, "Enter", "read it whole");
}

void charts_open(struct app *app)
{
    static const struct picker_kind kind = {true, fill, reader_choose, turn_page, describe};
    const struct content *content = session_content(app->session);
    if (!content->charts.count)
        content = library_content(&app->library);
    if (!content->charts.count) {
        app_say(app, "There are no charts to show");
        return;
    }
    struct browser *browser = picker_open(app, &kind, sizeof *browser)->context;
    browser->content = content;
}
