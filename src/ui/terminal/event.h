/* What a terminal can say. Plain values. */
#ifndef UI_TERMINAL_EVENT_H
#define UI_TERMINAL_EVENT_H

#include <stdint.h>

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

#define CONTROL_KEY(letter) ((uint32_t)(letter)&0x1f)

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
    uint32_t key;     /* a character, Ctrl-A to Ctrl-Z as 1 to 26, or a named_key; else 0 */
    const char *text; /* what was pasted, on one line; valid until the next event */
    int x, y, lines;  /* of the wheel; negative lines are up */
};

#endif
