/* What a command did, in the log's words, and as much of that as a line has room for. */
#ifndef UI_INPUT_ECHO_H
#define UI_INPUT_ECHO_H

#include "play/session.h"
#include "ui/canvas/canvas.h"

/* Adds a record's log lines, with the separator between them. */
void echo_record(const struct history *history, int number, const char *separator,
                 struct text *out);
/*
 * Adds a line for each thing that the last command did, given the history's latest record and its
 * count of lines before that command.
 */
void echo_command(const struct session *session, int latest, int lines, struct text *out);
/* Joins the first of those lines, and as many whole ones as then fit, and counts the rest. */
void echo_fit(const struct canvas *canvas, int width, const char *lines, struct text *out);

#endif
