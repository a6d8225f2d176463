/* One line of text being typed. A plain value; zeroed is empty. */
#ifndef UI_WIDGETS_TEXTBOX_H
#define UI_WIDGETS_TEXTBOX_H

#include "ui/canvas/canvas.h"
#include "ui/terminal/event.h"

enum { TEXTBOX_SIZE = 512 };

struct textbox {
    char text[TEXTBOX_SIZE];
    size_t cursor; /* in bytes */
};

void textbox_set(struct textbox *textbox, const char *text);
/* Takes a character, an editing key or pasted text. False if the event is none of these. */
bool textbox_handle(struct textbox *textbox, const struct event *event);
/* Shows the cursor, scrolling sideways to keep it in view. */
void textbox_draw(struct canvas *canvas, int x, int y, int width, const struct textbox *textbox);

#endif
