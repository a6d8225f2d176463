/*
 * The open question, on the prompt line or in a panel above it. It is no overlay: every key keeps
 * its meaning while the question waits.
 */
#ifndef UI_FOOTER_QUESTION_H
#define UI_FOOTER_QUESTION_H

#include "ui/context/context.h"
#include "ui/panes/dashboard.h"
#include "ui/widgets/line.h"

/* Whether its options are too many to show, so that they are searched. */
bool question_wants_search(const struct prompt *prompt);
/* The name of whose card an option is; NULL if they are all the answering player's. */
const char *question_owner(const struct context *context, const struct choice *choice);
/* Adds what the prompt says, with its title if that tells anything more. */
void question_say(const struct context *context, struct line *line);
/* Takes the title off a line that began that way, if the line is then a row shorter. */
void question_tighten(const struct context *context, struct canvas *canvas, struct line *line);

/* Adds the question and the keys that answer it, or the answer being typed. */
void question_describe(const struct context *context, const char *digits, struct canvas *canvas,
                       struct line *line);
/* Draws the options at the foot of the area, unless the prompt line has them. Gives the rest. */
struct rect question_draw(const struct context *context, const struct dashboard *dashboard,
                          const char *digits, struct canvas *canvas, struct rect area);

#endif
