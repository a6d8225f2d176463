/*
 * Bytes from a terminal, as events. Curses is not asked to do this: it stalls on invalid UTF-8,
 * and hands over a paste or an unknown sequence as if it were typed.
 */
#ifndef UI_TERMINAL_INPUT_H
#define UI_TERMINAL_INPUT_H

#include "base/vec.h"
#include "ui/terminal.h"

struct key_sequence {
    const char *bytes; /* borrowed */
    uint32_t key;
};

/* Zeroed, it knows the sequences that most terminals send. It owns its lists until input_free. */
struct input {
    VEC(struct key_sequence) sequences; /* this terminal's own, which come first */
    struct text bytes;
    size_t used;
    bool pasting;
    struct text paste;
};

enum input_state {
    INPUT_IDLE,
    INPUT_AFTER_ESCAPE, /* the key, or the start of a sequence */
    INPUT_IN_SEQUENCE,  /* or in a paste */
};

void input_add(struct input *input, const char *bytes, size_t length);
/* False if the bytes so far make no event. */
bool input_next(struct input *input, struct event *event);
/* What is unfinished, once input_next has said false. */
enum input_state input_state(const struct input *input);
/* Ends what is unfinished, since no more came. False if that makes no event. */
bool input_give_up(struct input *input, struct event *event);
void input_free(struct input *input);

#endif
