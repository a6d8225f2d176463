/* The commands that mend an earlier life or counter entry. */
#ifndef PLAY_COMMANDS_SLIPS_H
#define PLAY_COMMANDS_SLIPS_H

#include "play/commands/call.h"

bool slips_retract(struct call *call);
bool slips_move(struct call *call);

#endif
