#include "data/theme/colour.h"

#include "base/name.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { NAMED_COLOURS = 16, FIRST_GREY = 232, WHITE = 7 };

const char *const colour_names[] = {
    "black",        "red",           "green",       "yellow",         "blue",
    "magenta",      "cyan",          "white",       "bright-black",   "bright-red",
    "bright-green", "bright-yellow", "bright-blue", "bright-magenta", "bright-cyan",
    "bright-white", "default",       NULL};

/* xterm's palette. */
static int palette_rgb(int index)
{
    static const int named[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    if (index < NAMED_COLOURS)
        return named[index];
    if (index >= FIRST_GREY)
        return (8 + 10 * (index - FIRST_GREY)) * 0x010101;
    index -= NAMED_COLOURS;
    return levels[index / 36] << 16 | levels[index / 6 % 6] << 8 | levels[index % 6];
}

static int channel(int rgb, int which)
{
    return rgb >> (16 - 8 * which) & 0xff;
}

/* The first sixteen are left out, because users redefine them. */
static int nearest_in_palette(int rgb)
{
    int best = 0;
    int least = INT_MAX;
    for (int index = NAMED_COLOURS; index < PALETTE_COLOURS; index++) {
        int distance = 0;
        for (int i = 0; i < 3; i++) {
            int difference = channel(rgb, i) - channel(palette_rgb(index), i);
            distance += difference * difference;
        }
        if (distance < least) {
            least = distance;
            best = index;
        }
    }
    return best;
}

/* By hue: by distance, every pale colour would turn white. */
static int nearest_basic(int rgb)
{
    enum { GREY_SPREAD = 40 };
    int high = max_int(channel(rgb, 0), max_int(channel(rgb, 1), channel(rgb, 2)));
    int low = min_int(channel(rgb, 0), min_int(channel(rgb, 1), channel(rgb, 2)));
    if (high - low < GREY_SPREAD)
        return high < 0x80 ? 0 : WHITE;
    int basic = 0;
    for (int i = 0; i < 3; i++)
        basic |= (2 * channel(rgb, i) > high + low) << i;
    return basic;
}

static bool parse_hex(const char *digits, struct colour *colour)
{
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 3 && length != 6))
        return false;
    int rgb = (int)strtol(digits, NULL, 16);
    if (length == 3)
        rgb = ((rgb & 0xf00) << 8 | (rgb & 0xf0) << 4 | (rgb & 0xf)) * 0x11;
    *colour = (struct colour){COLOUR_RGB, rgb, nearest_basic(rgb)};
    return true;
}

static bool parse_one(const char *word, struct colour *colour)
{
    if (*word == '#')
        return parse_hex(word + 1, colour);
    long long index = name_index(word, colour_names);
    if (index == NAMED_COLOURS) {
        *colour = (struct colour){COLOUR_DEFAULT, .basic = -1};
        return true;
    }
    if (index < 0 && (!string_to_number(word, &index) || index < 0 || index >= PALETTE_COLOURS))
        return false;
    int value = (int)index;
    int basic = value < NAMED_COLOURS ? value % BASIC_COLOURS : nearest_basic(palette_rgb(value));
    *colour = (struct colour){COLOUR_PALETTE, value, basic};
    return true;
}

bool colour_parse(const char *word, struct colour *colour)
{
    const char *slash = strchr(word, '/');
    if (!slash)
        return parse_one(word, colour);
    char *first = mem_copy_chars(word, (size_t)(slash - word));
    struct colour stand_in;
    bool parsed = parse_one(slash + 1, &stand_in) && parse_one(first, colour);
    if (parsed)
        colour->basic = stand_in.basic;
    free(first);
    return parsed;
}

int colour_number(struct colour colour, int colours)
{
    if (colours < BASIC_COLOURS || colour.kind == COLOUR_UNSET || colour.kind == COLOUR_DEFAULT)
        return -1;
    bool is_indexed = colour.kind == COLOUR_PALETTE;
    if (colours < PALETTE_COLOURS)
        return is_indexed && colour.value < min_int(colours, NAMED_COLOURS) ? colour.value
                                                                            : colour.basic;
    if (colours < DIRECT_COLOURS)
        return is_indexed ? colour.value : nearest_in_palette(colour.value);
    if (is_indexed && colour.value < BASIC_COLOURS)
        return colour.value;
    /* On a direct-colour terminal the lowest numbers are not blues, but the named colours. */
    int rgb = is_indexed ? palette_rgb(colour.value) : colour.value;
    return rgb < PALETTE_COLOURS ? rgb + PALETTE_COLOURS : rgb;
}
