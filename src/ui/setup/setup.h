/* The set-up screen. */
#ifndef UI_SETUP_SETUP_H
#define UI_SETUP_SETUP_H

#include "play/session.h"

struct app;

/* Offers the table of the last game, which may be NULL and is not kept. */
void setup_open(struct app *app, const struct session *last);

#endif
