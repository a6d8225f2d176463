/* The dashboard as a whole. Everything passed in is borrowed. */
#ifndef UI_UI_H
#define UI_UI_H

#include "play/session.h"

struct ui_launch {
    bool new_game;            /* never resume */
    const char *game_file;    /* continued if it exists; NULL to use the archive */
    const char *theme;        /* NULL for the settings' */
    struct session_plan plan; /* what the command line gave; no players means the set-up screen */
    bool life_given;          /* otherwise plan.setup.life is the default of 20 */
    bool variants_given;      /* otherwise plan.setup.variants is the default, chaos */
};

/* Runs until the user quits. On failure the terminal is already restored. */
bool ui_run(const struct ui_launch *launch, struct error *error);

/* Checks a settings file, as laid over the shipped one. NULL is the user's, if there is one. */
bool ui_check_settings(const char *path, const struct warnings *warnings, struct error *error);

#endif
