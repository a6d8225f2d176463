/* What the commands for decks share with those of variants. Each may refuse the call. */
#ifndef RULES_COMMAND_DECKS_H
#define RULES_COMMAND_DECKS_H

#include "rules/command/call.h"

/* The game has begun, and what comes of the call will be in the spotlight alone. */
bool decks_start_afresh(struct call *call);
/* Turns up the card of that name, known or not; with NULL, the top one. */
bool decks_turn_up(struct call *call, const struct deck *deck, const char *name, int player);

#endif
