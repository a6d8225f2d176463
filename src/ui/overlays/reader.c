/* One text, whole, however long. */
#include "ui/overlays/overlays.h"

#include "ui/widgets/panel.h"
#include "ui/widgets/scroller.h"

enum { READING_WIDTH = 76 };

struct reader {
    struct text title, text;
    struct scroller scroller;
};

static struct request handle(void *self, const struct event *event)
{
    struct reader *reader = self;
    if (event->key == KEY_NAMED_ENTER || event->key == ' ')
        return request_close();
    return request_taken(scroller_handle(&reader->scroller, event));
}

static int draw(void *self, struct canvas *canvas, struct rect area)
{
    struct reader *reader = self;
    const char *text = text_string(&reader->text);
    int width = max_int(min_int(READING_WIDTH, area.width - 4), 1);
    int rows = canvas_wrapped_height(canvas, width, text);
    struct rect inside = panel_box(canvas, area, width, rows, text_string(&reader->title));
    scroller_fit(&reader->scroller, canvas, inside, rows);
    for (int y = -reader->scroller.top; *text && y < inside.height; y++) {
        struct wrapped row = canvas_break(canvas, width, text);
        if (y >= 0)
            canvas_put_chars(canvas, inside.x, inside.y + y, width, ROLE_TEXT, text, row.length);
        text = row.rest;
    }
    return panel_box_rows(area, inside);
}

static void describe(void *self, struct line *prompt, struct line *hints)
{
    (void)self;
    (void)prompt;
    line_key(hints, "↑↓", "scroll");
    line_key(hints, "Esc", "back");
}

static void release(void *self)
{
    struct reader *reader = self;
    text_free(&reader->title);
    text_free(&reader->text);
}

struct request reader_choose(struct picker *picker, const struct item *item)
{
    static const struct overlay_kind kind = {false, handle, draw, describe, release};
    (void)picker;
    struct reader *reader = mem_zeroed(sizeof *reader);
    text_add(&reader->title, item->tag ? item->tag : "");
    text_separate(&reader->title, " ");
    text_add(&reader->title, item->label);
    text_add(&reader->text, item->detail ? item->detail : "");
    return request_open(&kind, reader);
}
