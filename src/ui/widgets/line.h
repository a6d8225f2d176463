/* A line of phrases and key hints, as below the dashboard. It owns copies until line_free. */
#ifndef UI_WIDGETS_LINE_H
#define UI_WIDGETS_LINE_H

#include "base/arena.h"
#include "game/state.h"
#include "ui/widgets/textbox.h"

struct phrase {
    const char *key; /* or NULL */
    const char *text;
    enum role role;
    const struct textbox *textbox; /* borrowed; it takes the rest of the row */
};

struct line {
    VEC(struct phrase) phrases;
    struct arena arena;
};

void line_say(struct line *line, enum role role, const char *format, ...) PRINTF_LIKE(3, 4);
/* A key and what it does. Adds nothing if the key is NULL, as for an action that is not bound. */
void line_key(struct line *line, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);
void line_textbox(struct line *line, const char *lead, const struct textbox *textbox);
void line_free(struct line *line);

/* The columns that it takes on a single row, and the rows that it takes at a width. */
int line_width(const struct canvas *canvas, const struct line *line);
int line_height(struct canvas *canvas, int width, const struct line *line);
/* Drops phrases, from the last but one backwards, until the rest fit on a row. */
void line_shorten(const struct canvas *canvas, int width, struct line *line);
/* With a state, players' names are in their colours. */
void line_draw(struct canvas *canvas, struct rect area, const struct line *line,
               const struct state *state);

#endif
