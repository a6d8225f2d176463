/* What a key comes to. Whatever takes the key returns one, and the app carries it out and frees it.
 */
#ifndef UI_CONTEXT_REQUEST_H
#define UI_CONTEXT_REQUEST_H

#include "base/error.h"
#include "base/text.h"

struct context;

enum request_kind {
    REQUEST_UNTAKEN, /* the event is for somebody else */
    REQUEST_NOTHING,
    REQUEST_SAY,
    REQUEST_WARN,
    REQUEST_COMMAND,  /* closes the overlays, unless it is refused and could be put right */
    REQUEST_PERFORM,  /* an action, or a command whose blanks are asked for first */
    REQUEST_TYPED,    /* an action or a command, as the command line had it */
    REQUEST_OPEN,     /* the overlay */
    REQUEST_COUNTERS, /* the keypad's two overlays, for the players */
    REQUEST_PLAYER_MENU,
    REQUEST_SHOW_THEME, /* for now; these two take the theme */
    REQUEST_KEEP_THEME,
    REQUEST_START,  /* the plan */
    REQUEST_RESUME, /* these two take a path as their text */
    REQUEST_SAVE_AS,
    REQUEST_EDIT, /* the file whose path is the text, at the line; and then a reload */
    REQUEST_QUIT,
};

/* It owns its text and overlay, and borrows the rest from whoever made it. */
struct request {
    enum request_kind kind;
    struct text text;
    const char *title; /* for asking, in place of the command's name */
    union {
        struct overlay {
            const struct overlay_kind *kind;
            void *self;
            bool stays; /* open, when a command is given */
        } overlay;
        int players; /* PLAYER_BITs */
        int line;
        const struct theme *theme;
        const struct session_plan *plan;
    };
    /* What follows if it succeeds: the top overlay closes, more is asked, the key counts again. */
    bool closes;
    struct request (*then)(const struct context *context);
    bool repeats_key;
};

struct request request_text(enum request_kind kind, const char *format, ...) PRINTF_LIKE(2, 3);
#define request_say(...) request_text(REQUEST_SAY, __VA_ARGS__)
#define request_command(...) request_text(REQUEST_COMMAND, __VA_ARGS__)
struct request request_report(const struct error *error);
/* The overlay's state is from the heap. */
#define request_open(kind, self) ((struct request){REQUEST_OPEN, .overlay = {(kind), (self)}})
#define request_close() ((struct request){REQUEST_NOTHING, .closes = true})
/* Nothing to do: either it is done, or the event was not taken. */
#define request_taken(taken) ((struct request){(taken) ? REQUEST_NOTHING : REQUEST_UNTAKEN})

#endif
