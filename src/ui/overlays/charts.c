/* The charts to leaf through, with each row's odds. */
#include "ui/overlays/overlays.h"

#include "ui/input/items.h"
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

static void fill(struct picker *picker)
{
    const struct browser *browser = picker->own;
    const struct chart *chart = browser->content->charts.at[browser->chart];
    struct list *list = picker->list;
    text_truncate(&picker->title, 0);
    text_add_format(&picker->title, "%s · %s", chart->title, chart->dice_text);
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

static struct request turn_page(struct picker *picker, uint32_t key)
{
    struct browser *browser = picker->own;
    int count = browser->content->charts.count;
    if (key != KEY_NAMED_TAB && key != KEY_NAMED_BACK_TAB)
        return request_taken(false);
    browser->chart = (browser->chart + (key == KEY_NAMED_TAB ? 1 : count - 1)) % count;
    picker->list->cursor = 0;
    return request_taken(true);
}

static void describe(struct picker *picker, struct line *prompt, struct line *hints)
{
    const struct browser *browser = picker->own;
    for (int i = 0; i < browser->content->charts.count; i++)
        line_say(prompt, i == browser->chart ? ROLE_SELECTED : ROLE_DIM, "%s",
                 browser->content->charts.at[i]->title);
    line_key(hints, "Tab", "next chart");
    line_key(hints, "Enter", "read it whole");
}

struct request charts_open(const struct context *context)
{
    static const struct picker_kind kind = {true, fill, reader_choose, turn_page, describe};
    const struct content *content = session_content(context->session);
    if (!content->charts.count)
        content = library_content(context->library);
    if (!content->charts.count)
        return request_say("There are no charts to show");
    struct picker *picker = picker_new(context, &kind, sizeof(struct browser), "%s", "");
    *(struct browser *)picker->own = (struct browser){content};
    return picker_open(picker);
}
