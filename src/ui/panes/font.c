#include "ui/panes/font.h"

#include "base/name.h"

#include <string.h>

enum { GLYPH_ROWS = 5, LINE_PITCH = 3 };

/* Five rows each, from the top. */
static const char *const glyphs[128] = {
    ['0'] = "### #.# #.# #.# ###",
    ['1'] = ".#. ##. .#. .#. ###",
    ['2'] = "### ..# ### #.. ###",
    ['3'] = "### ..# ### ..# ###",
    ['4'] = "#.# #.# ### ..# ..#",
    ['5'] = "### #.. ### ..# ###",
    ['6'] = "### #.. ### #.# ###",
    ['7'] = "### ..# ..# ..# ..#",
    ['8'] = "### #.# ### #.# ###",
    ['9'] = "### #.# ### ..# ###",
    ['a'] = ".#. #.# ### #.# #.#",
    ['b'] = "##. #.# ##. #.# ##.",
    ['c'] = ".## #.. #.. #.. .##",
    ['d'] = "##. #.# #.# #.# ##.",
    ['e'] = "### #.. ##. #.. ###",
    ['f'] = "### #.. ##. #.. #..",
    ['g'] = ".### #... #.## #..# .###",
    ['h'] = "#.# #.# ### #.# #.#",
    ['i'] = "### .#. .#. .#. ###",
    ['j'] = "..# ..# ..# #.# .#.",
    ['k'] = "#..# #.#. ##.. #.#. #..#",
    ['l'] = "#.. #.. #.. #.. ###",
    ['m'] = "#...# ##.## #.#.# #...# #...#",
    ['n'] = "#..# ##.# #.## #..# #..#",
    ['o'] = ".##. #..# #..# #..# .##.",
    ['p'] = "##. #.# ##. #.. #..",
    ['q'] = ".##. #..# #..# #.#. .#.#",
    ['r'] = "##. #.# ##. #.# #.#",
    ['s'] = ".## #.. .#. ..# ##.",
    ['t'] = "### .#. .#. .#. .#.",
    ['u'] = "#..# #..# #..# #..# .##.",
    ['v'] = "#...# #...# #...# .#.#. ..#..",
    ['w'] = "#...# #...# #.#.# ##.## #...#",
    ['x'] = "#.# #.# .#. #.# #.#",
    ['y'] = "#.# #.# .#. .#. .#.",
    ['z'] = "### ..# .#. #.. ###",
    [' '] = ".. .. .. .. ..",
    ['.'] = ". . . . #",
    [','] = ".. .. .. .# #.",
    [':'] = ". # . # .",
    [';'] = ".. .# .. .# #.",
    ['!'] = "# # # . #",
    ['?'] = "##. ..# .#. ... .#.",
    ['\''] = "# # . . .",
    ['"'] = "#.# #.# ... ... ...",
    ['-'] = ".. .. ## .. ..",
    ['+'] = "... .#. ### .#. ...",
    ['/'] = "..# ..# .#. #.. #..",
    ['('] = ".# #. #. #. .#",
    [')'] = "#. .# .# .# #.",
    ['{'] = ".## .#. ##. .#. .##",
    ['}'] = "##. .#. .## .#. ##.",
    ['['] = "## #. #. #. ##",
    [']'] = "## .# .# .# ##",
    ['$'] = ".#### #.#.. .###. ..#.# ####.",
    ['&'] = ".#.. #.#. .#.. #.## .###",
    ['*'] = "... #.# .#. #.# ...",
    ['='] = "... ### ... ### ...",
    ['%'] = "#.# ..# .#. #.. #.#",
    ['#'] = ".#.#. ##### .#.#. ##### .#.#.",
};

/* ASCII has no half blocks, so its smallest size is drawn in lines, and has only numbers. */
static const char *const outlines[128] = {
    ['0'] = " _ | ||_|", ['1'] = "     |  |", ['2'] = " _  _||_ ", ['3'] = " _  _| _|",
    ['4'] = "   |_|  |", ['5'] = " _ |_  _|", ['6'] = " _ |_ |_|", ['7'] = " _   |  |",
    ['8'] = " _ |_||_|", ['9'] = " _ |_| _|", ['-'] = "    _    ",
};

static bool has_glyphs(const char *string)
{
    for (; *string; string++)
        if ((unsigned char)*string >= COUNT_OF(glyphs) || !glyphs[(int)*string])
            return false;
    return true;
}

const char *font_spell(struct arena *arena, const char *string)
{
    struct text folded = {0};
    name_fold(&folded, string);
    const char *spelt = arena_string(arena, text_string(&folded));
    text_free(&folded);
    return has_glyphs(spelt) ? spelt : NULL;
}

static int glyph_strokes(char character)
{
    return (int)strlen(glyphs[(int)character]) / GLYPH_ROWS;
}

static int strokes(const char *chars, size_t length)
{
    int total = 0;
    for (size_t i = 0; i < length; i++)
        total += glyph_strokes(chars[i]) + (i > 0);
    return total;
}

static int half_rows(struct font_size size)
{
    return 3 * size.bar + 2 * size.gap;
}

int font_rows(struct font_size size)
{
    return (half_rows(size) + 1) / 2;
}

int font_width(struct font_size size, const char *string)
{
    return size.stroke * strokes(string, strlen(string));
}

static struct font_size size_of_rows(bool ascii, int rows)
{
    if (ascii) {
        int scale = max_int(rows / GLYPH_ROWS * 2, 1);
        return (struct font_size){scale, scale, scale};
    }
    int bar = 2 * rows / GLYPH_ROWS;
    struct font_size size = {.bar = bar, .gap = (2 * rows - 3 * bar) / 2};
    size.stroke = (half_rows(size) + 3) / GLYPH_ROWS;
    return size;
}

struct font_size font_fit(const struct canvas *canvas, const char *string, int width, int rows)
{
    enum { TALLEST_SHAPE = 7 }; /* half rows to a column of stroke; 5 is square */
    if (!has_glyphs(string))
        return (struct font_size){0};
    bool ascii = canvas_is_ascii(canvas);
    int widest = width / max_int(strokes(string, strlen(string)), 1);
    for (; rows >= FONT_LEAST_ROWS; rows--) {
        struct font_size size = size_of_rows(ascii, rows);
        size.stroke = min_int(size.stroke, widest);
        if (ascii && size.bar == 1 && string[strspn(string, "0123456789-")])
            break;
        if (half_rows(size) <= TALLEST_SHAPE * size.stroke)
            return size;
    }
    return (struct font_size){0};
}

static bool is_inked(char character, struct font_size size, int column, int half_row)
{
    half_row -= half_rows(size) % 2; /* any slack goes on top, away from a title */
    int period = size.bar + size.gap;
    int row = half_row / period * 2 + (half_row % period >= size.bar);
    const char *glyph = glyphs[(int)character];
    return half_row >= 0 && glyph[row * (glyph_strokes(character) + 1) + column] == '#';
}

static void draw_glyph(struct canvas *canvas, int x, int y, struct font_size size, enum role role,
                       char character)
{
    static const char *const blocks[] = {NULL, "▀", "▄", "█"};
    if (canvas_is_ascii(canvas))
        role ^= ROLE_INVERSE; /* which makes a block of # */
    for (int row = 0; row < font_rows(size); row++) {
        for (int column = 0; column < glyph_strokes(character); column++) {
            const char *block = blocks[is_inked(character, size, column, 2 * row) +
                                       2 * is_inked(character, size, column, 2 * row + 1)];
            struct rect run = {x + column * size.stroke, y + row, size.stroke, 1};
            if (block)
                canvas_tile(canvas, run, role, block);
        }
    }
}

static void draw_outline(struct canvas *canvas, int x, int y, enum role role, char character)
{
    const char *row = outlines[(int)character];
    for (int i = 0; i < FONT_LEAST_ROWS; i++, row += 3)
        canvas_put_chars(canvas, x, y + i, 3, role_bold(role), row, 3);
}

static void draw_chars(struct canvas *canvas, int x, int y, struct font_size size, enum role role,
                       const char *chars, size_t length)
{
    for (size_t i = 0; i < length && size.stroke; i++) {
        if (canvas_is_ascii(canvas) && size.bar == 1)
            draw_outline(canvas, x, y, role, chars[i]);
        else
            draw_glyph(canvas, x, y, size, role, chars[i]);
        x += size.stroke * (glyph_strokes(chars[i]) + 1);
    }
}

void font_draw(struct canvas *canvas, int x, int y, struct font_size size, enum role role,
               const char *string)
{
    draw_chars(canvas, x, y, size, role, string, strlen(string));
}

/* The length of the whole words that fit in so many strokes. */
static size_t line_length(const char *string, int most)
{
    size_t fitting = 0;
    for (size_t i = 0; string[i] && most >= glyph_strokes(string[i]); i++) {
        most -= glyph_strokes(string[i]) + 1;
        if (string[i + 1] == ' ' || !string[i + 1])
            fitting = i + 1;
    }
    return fitting;
}

int font_wrapped_rows(const struct canvas *canvas, int scale, int width, const char *string)
{
    if (canvas_is_ascii(canvas) && scale % 2)
        return 0;
    int lines = 0;
    for (; *string; lines++) {
        size_t length = line_length(string, width / scale);
        if (!length)
            return 0;
        string += length + strspn(string + length, " ");
    }
    return lines ? lines * LINE_PITCH * scale - scale / 2 : 0;
}

void font_wrap(struct canvas *canvas, struct rect area, int scale, enum role role,
               const char *string)
{
    struct font_size size = {scale, scale, scale};
    for (size_t length; (length = line_length(string, area.width / scale));) {
        int margin = (area.width - scale * strokes(string, length)) / 2;
        draw_chars(canvas, area.x + margin, area.y, size, role, string, length);
        area.y += LINE_PITCH * scale;
        string += length + strspn(string + length, " ");
    }
}
