/* Who plays against whom, as the set-up screen offers it. Strings are in the arena or the content.
 */
#ifndef UI_SETUP_SIDES_H
#define UI_SETUP_SIDES_H

#include "ui/setup/table.h"

/* Each moves on to the next possibility, or with a step of -1 to the one before. */
void sides_change_format(struct table *table, const struct content *content, int step,
                         struct text *reasons);
void sides_change_teams(struct table *table, int step);
void sides_change_choice(struct table *table, const struct variant *format, int step);

/* In plain words. */
const char *sides_format(const struct table *table, const struct content *content);
const char *sides_teams(const struct table *table, struct arena *arena);
const char *sides_choice(const struct table *table);

#endif
