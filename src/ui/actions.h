/* What a key can do besides giving a command. The table feeds bindings, the menu and the help. */
#ifndef UI_ACTIONS_H
#define UI_ACTIONS_H

#include "ui/panes/dashboard.h"

struct app;

struct action {
    const char *name;
    const char *group;
    const char *help; /* a few words, as a menu shows them */
    void (*run)(struct app *app);
    bool key_only;       /* it would be no use in a menu */
    const char *command; /* it is of use only in games that have this command; NULL for all */
};

/* By place from 0, in the order of the help; NULL after the last. */
const struct action *action_at(int index);
const struct action *action_find(const char *name);
bool action_applies(const struct action *action, const struct state *state);

/* Negative lines are towards the top. */
void actions_scroll(struct dashboard *dashboard, enum pane pane, int lines);

#endif
