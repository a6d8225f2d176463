/* Keys by name: as a settings file writes them, and as the screen shows them. */
#ifndef UI_CONTEXT_KEYNAME_H
#define UI_CONTEXT_KEYNAME_H

#include "ui/terminal/event.h"

#include <stdbool.h>

struct key_label {
    char text[16];
};

/* One character, a name such as space or f5, or ctrl- or shift- and a letter. */
bool key_parse(const char *name, uint32_t *key);
struct key_label key_label(uint32_t key);
/* The value of a digit key, or -1. */
int key_digit(uint32_t key);
/* The digit that a French or Belgian keyboard has on the same key, under Shift; or 0. */
uint32_t key_shifted_digit(uint32_t key);

#endif
