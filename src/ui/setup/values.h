/* Changes what a row of the set-up screen stands for in the table. */
#ifndef UI_SETUP_VALUES_H
#define UI_SETUP_VALUES_H

#include "ui/setup/sheet.h"

bool values_take_text(const struct row *row);
/* As it would be typed, and not in the words that it is shown in. */
const char *values_as_typed(const struct table *table, const struct row *row);
void values_type(struct table *table, const struct row *row, const char *typed);
/* To the next choice, or with a step of -1 the one before. Adds why anything else had to change. */
void values_step(struct table *table, const struct content *content, const struct row *row,
                 int step, struct text *reasons);

#endif
