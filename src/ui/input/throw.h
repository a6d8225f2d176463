/* The dice that are written in the text of the row that has just come up, such as "1d6". */
#ifndef UI_INPUT_THROW_H
#define UI_INPUT_THROW_H

#include "ui/context/context.h"

/* Whether there are any that the row's own steps do not see to. */
bool throw_is_offered(const struct context *context);
/* Throws the first, and with each further press the next. */
struct request throw_next(const struct context *context);

#endif
