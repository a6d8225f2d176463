/* The commands that put an earlier entry right, and leave what came after it. */
#ifndef PLAY_COMMANDS_SLIPS_H
#define PLAY_COMMANDS_SLIPS_H

#include "play/commands/call.h"

/* Any of retract, move and amend. */
bool slips_mend(struct call *call);
/* Whether the last command was one of them, and brought that player back into the game. */
bool slips_brought_back(const struct history *history, int player);

#endif
