/* The user's editor: VISUAL, or EDITOR, or vi. */
#ifndef UI_TERMINAL_EDITOR_H
#define UI_TERMINAL_EDITOR_H

#include <stdbool.h>

/* Waits for it. False if it could not be run, or says that it failed. */
bool editor_run(const char *path, int line);

#endif
