/* The theme in force. One chosen on the screen is remembered from run to run. A plain value. */
#ifndef UI_CONTEXT_APPEARANCE_H
#define UI_CONTEXT_APPEARANCE_H

#include "data/settings.h"
#include "data/theme/theme.h"

struct appearance {
    struct theme theme;
    bool changed; /* since the terminal was last told */
};

/*
 * Takes the named theme; with NULL, the remembered one, unless the settings have been edited since.
 * After a failure it has the default.
 */
bool appearance_start(struct appearance *appearance, const char *name,
                      const struct settings *settings, struct error *error);
/* Leaves the theme as it was if it fails. */
bool appearance_follow(struct appearance *appearance, const struct settings *settings,
                       struct error *error);
void appearance_remember(const struct appearance *appearance);

#endif
