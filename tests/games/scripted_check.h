/* The "? what value" checks of a scripted game. */
#ifndef GAMES_SCRIPTED_CHECK_H
#define GAMES_SCRIPTED_CHECK_H

#include "play/session.h"

/* Whether the check, given without its "?", holds. If not, adds what was seen instead. */
bool script_check(const struct session *session, const char *check, struct text *problem);

#endif
