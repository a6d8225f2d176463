/* The place in something taller than its box. A plain value; zeroed is the top. */
#ifndef UI_WIDGETS_SCROLLER_H
#define UI_WIDGETS_SCROLLER_H

#include "ui/canvas/canvas.h"
#include "ui/terminal/event.h"

struct scroller {
    int top;
    int page; /* the rows in view when it was last fitted */
};

/* The lines that an arrow, a page key or the wheel moves by, negative for up; else 0. */
int scroller_lines(const struct event *event, int page);
bool scroller_handle(struct scroller *scroller, const struct event *event);
/* Keeps it within so many rows, and says on the border below if some are out of view. */
void scroller_fit(struct scroller *scroller, struct canvas *canvas, struct rect inside, int rows);

#endif
