/*
 * The open question, on the prompt line or in a panel above it. It is no overlay: every key keeps
 * its meaning while the question waits.
 */
#ifndef UI_QUESTION_H
#define UI_QUESTION_H

#include "rules/engine/prompt.h"
#include "ui/widgets/line.h"

struct app;

/* The highest number that digits could give as an answer or a real roll; -1 if none is wanted. */
int question_highest(const struct prompt *prompt);
void question_answer(struct app *app, const char *digits);
/* Whether its options are too many to show, so that they are searched. */
bool question_wants_search(const struct prompt *prompt);
/* The name of whose card an option is; NULL if they are all the answering player's. */
const char *question_owner(const struct app *app, const struct choice *choice);
/* Adds what the prompt says, with its title if that tells anything more. */
void question_say(const struct app *app, struct line *line);
/* Takes the title off a line that began that way, if the line is then a row shorter. */
void question_tighten(const struct app *app, struct canvas *canvas, struct line *line);

/* Adds the question and the keys that answer it, or the answer being typed. */
void question_describe(struct app *app, struct canvas *canvas, struct line *line);
/* Draws the options at the foot of the area, unless the prompt line has them. Gives the rest. */
struct rect question_draw(struct app *app, struct canvas *canvas, struct rect area);

#endif
