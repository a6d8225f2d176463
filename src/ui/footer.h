/*
 * The foot of the screen: the hints, and above them the prompt. What the last key did is said at
 * the right of either. Only a problem or a long prompt takes more than those two rows.
 */
#ifndef UI_FOOTER_H
#define UI_FOOTER_H

#include "ui/widgets/line.h"

struct app;

/* Zero it to begin; footer_free ends it. */
struct footer {
    struct line message, prompt, hints;
    struct text echo;
    bool echo_is_by_prompt; /* or else by the hints */
    int message_rows, prompt_rows;
    struct rect above; /* what it leaves uncovered */
};

/* The canvas without the footer's own two rows. */
struct rect footer_leaves(const struct canvas *canvas);
void footer_compose(struct app *app, struct canvas *canvas, struct footer *footer);
void footer_draw(struct canvas *canvas, const struct footer *footer, const struct state *state);
void footer_free(struct footer *footer);

#endif
