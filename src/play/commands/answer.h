/* From a word that somebody typed to the answer that it means. */
#ifndef PLAY_COMMANDS_ANSWER_H
#define PLAY_COMMANDS_ANSWER_H

#include "play/commands/call.h"

/* Reads the next word, or with none takes the default, and gives it to the open question. */
bool answer_question(struct call *call);

#endif
