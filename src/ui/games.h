/* Which game the app has open. Leaving one that is not wholly saved first offers to save it. */
#ifndef UI_GAMES_H
#define UI_GAMES_H

#include "play/session.h"

struct app;

/* Does what the launch asks, falling back on the set-up screen. */
bool games_launch(struct app *app, struct error *error);
/* These two leave the open game as it is if they fail. */
bool games_start(struct app *app, const struct session_plan *plan, struct error *error);
bool games_resume(struct app *app, const char *path, struct error *error);

/* Puts up what the open game has to say about its file, once. False if there is nothing. */
bool games_show_notice(struct app *app);

/* Each goes on once the game is safe, or the user has let it go. */
void games_quit(struct app *app);
void games_set_up(struct app *app);

#endif
