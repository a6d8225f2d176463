/* What is due in this turn, as it stands at the foot of the command zone. */
#ifndef UI_PANES_DUES_H
#define UI_PANES_DUES_H

#include "ui/panes/flow.h"

/* Whole; a line for each; a line for each step of the turn; all run together. */
enum dues_form { DUES_WHOLE, DUES_LINES, DUES_STEPS, DUES_PACKED };

/* The packed form is cut at the most lines. */
void dues_write(struct flow *flow, int margin, enum dues_form form, int most_lines);

#endif
