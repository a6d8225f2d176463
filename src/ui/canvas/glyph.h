/* What a character becomes on a canvas. For the canvas's own files. */
#ifndef UI_CANVAS_GLYPH_H
#define UI_CANVAS_GLYPH_H

#include <stdbool.h>
#include <stdint.h>

struct glyph {
    uint32_t character; /* 0 if it is left out, or is spelt */
    int width;          /* 0 for a combining mark */
    char spelling[4];   /* in ASCII, a letter to a column */
};

struct glyph glyph_of(uint32_t character, bool ascii);

#endif
