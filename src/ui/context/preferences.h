/* The settings given their meaning: checked in full, with the keys bound. */
#ifndef UI_CONTEXT_PREFERENCES_H
#define UI_CONTEXT_PREFERENCES_H

#include "data/settings.h"
#include "ui/context/action.h"
#include "ui/context/keymap.h"
#include "ui/context/library.h"

/* Begin with the actions set, and the rest zeroed. */
struct preferences {
    const struct action *actions; /* in the order of the help */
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
