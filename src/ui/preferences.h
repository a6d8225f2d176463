/* The settings given their meaning: checked in full, with the keys bound. Zero it to begin. */
#ifndef UI_PREFERENCES_H
#define UI_PREFERENCES_H

#include "data/settings.h"
#include "ui/input/keymap.h"
#include "ui/library.h"

struct preferences {
    struct settings settings;
    struct keymap keymap;
};

/*
 * Reads the shipped file and then the one at path, or with NULL the user's if there is one. After
 * a failure the preferences are the shipped ones, or at worst have the keys that reach the rest.
 */
bool preferences_load(struct preferences *preferences, const char *path, struct library *library,
                      const struct warnings *warnings, struct error *error);
void preferences_free(struct preferences *preferences);

#endif
