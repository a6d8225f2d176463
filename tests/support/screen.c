#include "support/screen.h"

#include "base/arena.h"
#include "base/utf8.h"

static struct arena strings;
static struct canvas *shared_canvas;

static void use_utf8(void)
{
    support_utf8_locale();
}

static void release(void)
{
    canvas_free(shared_canvas);
    shared_canvas = NULL;
    arena_free(&strings);
}

Suite *screen_suite(const char *name, TCase **tests)
{
    Suite *suite = support_suite(name, tests);
    tcase_add_checked_fixture(*tests, use_utf8, release);
    return suite;
}

struct canvas *screen_canvas(bool ascii, int width, int height)
{
    canvas_free(shared_canvas);
    shared_canvas = canvas_new(ascii);
    canvas_reset(shared_canvas, width, height);
    return shared_canvas;
}

static const char *keep(struct text *text)
{
    const char *kept = arena_string(&strings, text_string(text));
    text_free(text);
    return kept;
}

const char *screen_text(const struct canvas *canvas)
{
    struct text text = {0};
    canvas_as_text(canvas, &text);
    return keep(&text);
}

const char *screen_words(const struct canvas *canvas, struct rect area)
{
    struct text words = {0};
    for (int y = area.y; y < area.y + area.height; y++) {
        bool is_after_gap = true;
        for (int x = area.x; x < area.x + area.width; x++) {
            uint32_t character = canvas_row(canvas, y)[x].character;
            if (character > ' ' && is_after_gap)
                text_separate(&words, " ");
            if (character > ' ')
                utf8_add(&words, character);
            is_after_gap = character == ' ';
        }
    }
    return keep(&words);
}
