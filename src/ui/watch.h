/* The dashboard for those who only look: it follows a game's file, and never writes. */
#ifndef UI_WATCH_H
#define UI_WATCH_H

#include "base/error.h"

/* The game at the path, or with NULL the latest; and a theme, or NULL. Runs until the user quits.
 */
bool watch_run(const char *path, const char *theme, struct error *error);

#endif
