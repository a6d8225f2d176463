/* The upper half of a Planar Ignition board: each player's destination and pool. */
#ifndef UI_PANES_POOLS_H
#define UI_PANES_POOLS_H

#include "ui/panes/panes.h"

/* 0 in a game without them. */
int pools_height(struct scene *scene, int width, enum board_detail detail);
void pools_draw(struct scene *scene, struct rect area, enum board_detail detail);
/* Every plane with its whole text. */
void pools_write(struct flow *flow);

#endif
