/*
 * Where the panes go: a band across the top, and two columns under it. It knows a pane only by its
 * claim, and a claim depends on nothing that happens in play, so edges stay where they are.
 */
#ifndef UI_PANES_LAYOUT_H
#define UI_PANES_LAYOUT_H

#include "ui/canvas/canvas.h"

enum side { SIDE_NONE, SIDE_TOP, SIDE_LEFT, SIDE_RIGHT, SIDE_COUNT };

/* Rows include the frame. The panes of a side are stacked in the order of their claims. */
struct claim {
    enum side side;
    int least;      /* rows */
    int share;      /* of the height, against the others' */
    int breadth;    /* of the width; a side gets the most that any of its panes asks */
    bool is_joined; /* its top edge is the bottom edge of the pane above */
};

/* Sets a place for each claim, with no height for SIDE_NONE. False if they cannot all fit. */
bool layout_arrange(struct rect area, const struct claim *claims, int count, struct rect *places);
/*
 * Moves the edge that two panes share down, until the upper has the rows that it wants and the
 * lower is left its least. For the rows that it needs, the lower gives up even those.
 */
void layout_lower_edge(struct rect *upper, struct rect *lower, int lower_least, int wanted,
                       int needed);
/* What is inside a pane's frame. */
struct rect layout_inside(struct rect pane);

#endif
