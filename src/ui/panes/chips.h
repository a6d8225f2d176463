/* A player's gauges as they stand on a tile: clocks, counters and tokens. */
#ifndef UI_PANES_CHIPS_H
#define UI_PANES_CHIPS_H

#include "ui/panes/scene.h"

/* "Poison 4/10", or "Poison! 8/10" when it is near. */
const char *chips_words(struct scene *scene, const struct gauge *gauge);

/* In whole words, with a count of those that are left out. True if none is. */
bool chips_draw(struct scene *scene, struct rect area, struct gauges gauges);

/* The rows that tokens take at a width, whatever their counts. */
int chips_token_rows(const struct scene *scene, struct gauges tokens, int width, int most_rows);
void chips_draw_tokens(struct scene *scene, struct rect area, struct gauges tokens);

#endif
