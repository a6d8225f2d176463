/* What the game is waiting for, and the keys that matter just now. */
#ifndef UI_AWAITED_H
#define UI_AWAITED_H

#include "ui/widgets/line.h"

struct app;

/* In words alone, for when an overlay has the keys. */
void awaited_say(const struct app *app, struct line *line);
void awaited_prompt(struct app *app, struct canvas *canvas, struct line *line);
/* The most useful first, but for the help key, which comes last. */
void awaited_hints(const struct app *app, struct line *line);

#endif
