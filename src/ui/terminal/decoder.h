/*
 * Bytes from a terminal, as events. Curses is not asked to do this: it stalls on invalid UTF-8,
 * and hands over a paste or an unknown sequence as if it were typed.
 */
#ifndef UI_TERMINAL_DECODER_H
#define UI_TERMINAL_DECODER_H

#include "base/text.h"
#include "base/vec.h"
#include "ui/terminal/event.h"

struct key_sequence {
    const char *bytes; /* borrowed */
    uint32_t key;
};

/* Zeroed, it knows the sequences that most terminals send. It owns its lists until decoder_free. */
struct decoder {
    VEC(struct key_sequence) sequences; /* this terminal's own, which come first */
    struct text bytes;
    size_t used;
    bool pasting;
    struct text paste;
};

enum decoder_state {
    DECODER_IDLE,
    DECODER_AFTER_ESCAPE, /* the key, Alt with a key, or the start of a sequence */
    DECODER_IN_SEQUENCE,  /* or in a paste */
};

void decoder_add(struct decoder *decoder, const char *bytes, size_t length);
/* False if the bytes so far make no event. */
bool decoder_next(struct decoder *decoder, struct event *event);
/* What is unfinished, once decoder_next has said false. */
enum decoder_state decoder_state(const struct decoder *decoder);
/* Ends what is unfinished, since no more came. False if that makes no event. */
bool decoder_give_up(struct decoder *decoder, struct event *event);
void decoder_free(struct decoder *decoder);

#endif
