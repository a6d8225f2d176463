/* A game on standard output, for people and for programs. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "play/session.h"

/* The log from that line on, counting from 0. */
void report_log(const struct session *session, int first_line);
/* What the game is waiting for, if anything. */
void report_waiting(const struct session *session);
/* The whole state as one JSON object. */
void report_json(const struct session *session);

#endif
