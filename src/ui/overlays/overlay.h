/* Something that stands over the dashboard and takes its keys, until it is closed. */
#ifndef UI_OVERLAYS_OVERLAY_H
#define UI_OVERLAYS_OVERLAY_H

#include "ui/context/context.h"
#include "ui/widgets/line.h"

/* Each function gets the overlay's own state. Only handle and describe must be there. */
struct overlay_kind {
    bool opaque; /* it fills the screen, so nothing beneath it is drawn */
    /* An Escape that it does not take closes it. */
    struct request (*handle)(void *self, const struct event *event);
    /* Gives the rows that it took, from the foot of the area. */
    int (*draw)(void *self, struct canvas *canvas, struct rect area);
    /* Fills the two lines at the foot of the screen. An empty prompt says what the game awaits. */
    void (*describe)(void *self, struct line *prompt, struct line *hints);
    /* Frees what the state points to; the app frees the state itself. */
    void (*release)(void *self);
};

#endif
