/* What has been banned for good on the screen: a file in the user's folder, with a ban on each
 * line. */
#ifndef DATA_BANS_H
#define DATA_BANS_H

#include "base/arena.h"
#include "base/error.h"
#include "base/vec.h"

/* Adds them, with their strings in the arena. */
void bans_list(struct arena *arena, string_list *bans);
/* Adds one to the file, or takes it out. */
bool bans_keep(const char *words, bool is_banned, struct error *error);

#endif
