/* Where the panes go. It is worked out afresh from the size and what each pane needs. */
#ifndef UI_PANES_LAYOUT_H
#define UI_PANES_LAYOUT_H

#include "ui/panes/scene.h"

enum totals_form { TOTALS_CARDS, TOTALS_NAMED, TOTALS_BY_SEAT };

struct layout {
    struct rect status;
    struct rect panes[PANE_COUNT]; /* with no height if not shown */
    enum totals_form totals;
    bool has_frames;
    struct rect apology; /* has height if even the totals and the roll do not fit */
};

bool layout_shows(const struct state *state, const struct view *view, enum pane pane);
struct layout layout_arrange(struct scene *scene, struct rect area);
/* The fewest rows in which the status line, the named totals and the roll are whole. */
int layout_least_height(struct scene *scene, int width);
/* The fullest form of the totals that fits, with the area trimmed to what it uses. */
enum totals_form layout_squeeze_totals(struct scene *scene, struct rect *area);
/* What is inside a pane's frame. */
struct rect layout_inside(struct rect pane);

#endif
