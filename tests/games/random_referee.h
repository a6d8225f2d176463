/*
 * Watches a game for broken invariants. Each check returns false, and describes the fault, at the
 * first that it finds.
 */
#ifndef GAMES_RANDOM_REFEREE_H
#define GAMES_RANDOM_REFEREE_H

#include "play/session.h"

/* Submits the line, and checks all that must hold afterwards but for the file. */
bool referee_submit(struct session *session, const char *line, bool must_be_accepted,
                    struct error *fault);
/* What must hold of any game at rest. */
bool referee_inspect(const struct session *session, struct error *fault);
/* That two sessions show the same game. */
bool referee_compare(const struct session *live, const struct session *reopened,
                     struct error *fault);

#endif
