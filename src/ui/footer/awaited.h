/* What the game is waiting for, and the keys that matter just now. */
#ifndef UI_FOOTER_AWAITED_H
#define UI_FOOTER_AWAITED_H

#include "ui/input/keypad.h"

/* In words alone, for when an overlay has the keys. */
void awaited_say(const struct context *context, struct line *line);
/* With its keys. If the stage has it all, it is cut short to one row. */
void awaited_prompt(const struct context *context, const struct keypad *keypad,
                    const struct canvas *canvas, bool is_on_stage, struct line *line);
/* The most useful first, but for the help key, which comes last. */
void awaited_hints(const struct context *context, const struct keypad *keypad, bool zoomed,
                   struct line *line);

#endif
