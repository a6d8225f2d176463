/*
 * The foot of the screen: the hints, above them the prompt, and above that whatever the last key
 * had to say. It has two rows of its own, and borrows more from the panes rather than move them.
 */
#ifndef UI_FOOTER_H
#define UI_FOOTER_H

#include "ui/widgets/line.h"

struct app;

/* Zero it to begin; footer_free ends it. */
struct footer {
    struct line echo; /* one phrase, which is cut short rather than wrapped */
    struct line message, prompt, hints;
    int message_rows, prompt_rows;
    struct rect above; /* what it leaves uncovered */
};

/* The canvas without the footer's own two rows. */
struct rect footer_leaves(const struct canvas *canvas);
void footer_compose(struct app *app, struct canvas *canvas, struct footer *footer);
void footer_draw(struct canvas *canvas, const struct footer *footer, const struct state *state);
void footer_free(struct footer *footer);

#endif
