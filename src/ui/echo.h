/* What a command did, in a line for the table. */
#ifndef UI_ECHO_H
#define UI_ECHO_H

#include "play/session.h"

/* Adds a record's log lines. */
void echo_record(const struct history *history, int number, struct text *out);
/* Adds the last command's echo, given the latest record and the count of log lines before it. */
void echo_command(const struct session *session, int latest, int lines, struct text *out);

#endif
