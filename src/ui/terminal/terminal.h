/* The real terminal: keys in, frames out. Only this module includes curses.h. */
#ifndef UI_TERMINAL_TERMINAL_H
#define UI_TERMINAL_TERMINAL_H

#include "base/error.h"
#include "ui/canvas/canvas.h"

#include <stdint.h>

struct terminal;
struct theme;

/* Above every Unicode character. Enter, Tab, Escape and Backspace arrive as these. */
enum named_key {
    KEY_NAMED_ENTER = 0x110000,
    KEY_NAMED_TAB,
    KEY_NAMED_BACK_TAB,
    KEY_NAMED_ESCAPE,
    KEY_NAMED_BACKSPACE,
    KEY_NAMED_DELETE,
    KEY_NAMED_UP,
    KEY_NAMED_DOWN,
    KEY_NAMED_LEFT,
    KEY_NAMED_RIGHT,
    KEY_NAMED_HOME,
    KEY_NAMED_END,
    KEY_NAMED_PAGE_UP,
    KEY_NAMED_PAGE_DOWN,
    KEY_NAMED_F1, /* and the eleven after it */
};

enum event_kind {
    EVENT_KEY,
    EVENT_PASTE,
    EVENT_WHEEL,
    EVENT_RESIZE,
    EVENT_TIMEOUT,
    EVENT_SUSPEND, /* Ctrl-Z: call terminal_suspend */
    EVENT_QUIT,    /* the terminal is gone, or a signal says to stop */
};

struct event {
    enum event_kind kind;
    uint32_t key;     /* a character, Ctrl-A to Ctrl-Z as 1 to 26, or a named_key */
    const char *text; /* what was pasted, on one line; valid until the next event */
    int x, y, lines;  /* of the wheel; negative lines are up */
};

/*
 * NULL, with one clear line in the error, if there is no terminal or it is unusable. Takes the
 * locale's character set, and handles every signal that would end the program, until it is closed.
 * Ctrl-C and Ctrl-S arrive as keys.
 */
struct terminal *terminal_open(struct error *error);
/* Restores the terminal. */
void terminal_close(struct terminal *terminal);
/* The theme is not kept. Until the first call, the terminal's own colours are used. */
void terminal_use_theme(struct terminal *terminal, const struct theme *theme);

/* The terminal's canvas, blank and at its present size. */
struct canvas *terminal_begin_frame(struct terminal *terminal);
void terminal_show_frame(struct terminal *terminal);

/* The one place where the program blocks. A negative timeout is none. */
struct event terminal_wait(struct terminal *terminal, int timeout_ms);
/* Whether terminal_wait would return at once. */
bool terminal_has_input(struct terminal *terminal);
/* Stops the process, and returns when it is continued. */
void terminal_suspend(struct terminal *terminal);

#endif
