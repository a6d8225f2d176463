/* Every action of the screen. */
#ifndef UI_ACTIONS_H
#define UI_ACTIONS_H

#include "ui/context/action.h"
#include "ui/panes/dashboard.h"

extern const struct action actions[];

/* Goes on once the game is safe, or the user has let it go. */
struct request actions_quit(const struct context *context);
/* Negative lines are towards the top. */
void actions_scroll(struct dashboard *dashboard, enum pane pane, int lines);

#endif
