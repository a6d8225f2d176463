/* A roll or card to read aloud, as large as its room allows. Strings are borrowed, never NULL. */
#ifndef UI_PANES_POSTER_H
#define UI_PANES_POSTER_H

#include "ui/panes/flow.h"

struct poster {
    enum role role;
    const char *number;   /* on the dice */
    const char *headline; /* what to write large after the number */
    const char *name;
    const char *source; /* "Chaos 1d200"; left out when room is short */
    const char *player;
    const char *caption;
    const char *text;
    const char *chaos;
    const char *help;
    bool text_comes_first; /* it is written large even if that leaves no room for the headline */
};

/* Side by side, or one above another. When room is short, the first is served first. */
struct posters {
    struct poster *at;
    int count;
    bool are_equals; /* the first too leaves a line for each of the others */
};

/* The fewest rows that show all but the sources and the help. */
int posters_least_height(struct scene *scene, int width, struct posters posters);
/* The rows that one needs to have its text large; 0 if it cannot. */
int poster_large_height(struct scene *scene, int width, const struct poster *poster);
/* Says whether everything is shown. */
bool posters_draw(struct scene *scene, struct rect area, struct posters posters);
/* Everything, as plain paragraphs. */
void posters_write(struct flow *flow, struct posters posters);

#endif
