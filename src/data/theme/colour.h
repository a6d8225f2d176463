/* A colour as a theme writes it, and the nearest that a terminal has. Plain values throughout. */
#ifndef DATA_THEME_COLOUR_H
#define DATA_THEME_COLOUR_H

#include <stdbool.h>

enum { BASIC_COLOURS = 8, PALETTE_COLOURS = 256, DIRECT_COLOURS = 0x1000000 };

enum colour_kind { COLOUR_UNSET, COLOUR_DEFAULT, COLOUR_PALETTE, COLOUR_RGB };

struct colour {
    enum colour_kind kind;
    int value; /* 0 to 255, or 0xRRGGBB */
    int basic; /* what stands in among eight colours; -1 for the terminal's default */
};

/* The names of the first sixteen, then "default", then NULL. */
extern const char *const colour_names[];

/* A name, 0 to 255, #rgb or #rrggbb; then perhaps a slash and the name of its stand-in. */
bool colour_parse(const char *word, struct colour *colour);
/* Its number on a terminal with so many colours; -1 for the default. */
int colour_number(struct colour colour, int colours);

#endif
