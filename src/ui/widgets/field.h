/* One line of text being typed. A plain value; zeroed is empty. */
#ifndef UI_WIDGETS_FIELD_H
#define UI_WIDGETS_FIELD_H

#include "ui/terminal.h"

enum { FIELD_SIZE = 512 };

#define CONTROL_KEY(letter) ((uint32_t)(letter)&0x1f)

struct field {
    char text[FIELD_SIZE];
    size_t cursor; /* in bytes */
};

void field_set(struct field *field, const char *text);
/* Takes a character, an editing key or pasted text. False if the event is none of these. */
bool field_handle(struct field *field, const struct event *event);
/* Shows the cursor, scrolling sideways to keep it in view. */
void field_draw(struct canvas *canvas, int x, int y, int width, const struct field *field);

#endif
