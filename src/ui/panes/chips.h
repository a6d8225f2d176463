/* What a player has besides life: counters, commander damage, tax. Strings are the scene's. */
#ifndef UI_PANES_CHIPS_H
#define UI_PANES_CHIPS_H

#include "ui/panes/scene.h"

struct chip {
    enum role role;
    const char *full;
    const char *brief; /* "" if another chip speaks for it */
};

struct chips {
    struct chip *at; /* those near to lethal first */
    int count;
    bool ends_in_echo; /* the last is in another pane too, so it is shown only if there is room */
};

struct chips chips_of(struct scene *scene, int id);
/* "{4}", or "{4}{0}" for partners; NULL until one has been cast. */
const char *chips_taxes(struct scene *scene, const struct player *player);
struct chips chips_needed(struct chips chips);
/* The rows that they take at that width. */
int chips_height(const struct scene *scene, struct chips chips, int width, bool brief);
/* In full, briefly, or with a count of those left out. True if in full. */
bool chips_draw(struct scene *scene, struct rect area, struct chips chips, bool centred);

#endif
