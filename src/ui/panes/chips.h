/* What a player has besides life: counters, commander damage, tax. Strings are the scene's. */
#ifndef UI_PANES_CHIPS_H
#define UI_PANES_CHIPS_H

#include "ui/panes/scene.h"

struct chip {
    enum role role;
    const char *full;
    const char *brief;
};

struct chips {
    struct chip *at; /* those near to lethal first */
    int count;
};

struct chips chips_of(struct scene *scene, int id);
/* The rows that they take at that width. */
int chips_height(const struct scene *scene, struct chips chips, int width, bool brief);
/* In full, briefly, or with a count of those left out. True if in full. */
bool chips_draw(struct scene *scene, struct rect area, struct chips chips, bool centred);

#endif
