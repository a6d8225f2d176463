#include "ui/widgets/scroller.h"

#include "ui/widgets/panel.h"

int scroller_lines(const struct event *event, int page)
{
    if (event->kind != EVENT_KEY)
        return event->kind == EVENT_WHEEL ? event->lines : 0;
    if (event->key == KEY_NAMED_UP || event->key == KEY_NAMED_DOWN)
        return event->key == KEY_NAMED_UP ? -1 : 1;
    if (event->key == KEY_NAMED_PAGE_UP || event->key == KEY_NAMED_PAGE_DOWN)
        return (event->key == KEY_NAMED_PAGE_UP ? -1 : 1) * max_int(page - 1, 1);
    return 0;
}

bool scroller_handle(struct scroller *scroller, const struct event *event)
{
    int lines = scroller_lines(event, scroller->page);
    scroller->top = max_int(scroller->top + lines, 0);
    return lines != 0;
}

void scroller_fit(struct scroller *scroller, struct canvas *canvas, struct rect inside, int rows)
{
    scroller->page = inside.height;
    scroller->top = max_int(min_int(scroller->top, rows - inside.height), 0);
    if (scroller->top + inside.height < rows)
        panel_footnote(canvas, inside, "more ↓");
    else if (scroller->top)
        panel_footnote(canvas, inside, "more ↑");
}
