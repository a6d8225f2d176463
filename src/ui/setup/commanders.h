/* Chooses a seat's commander or partners, from past games and imported cards. */
#ifndef UI_SETUP_COMMANDERS_H
#define UI_SETUP_COMMANDERS_H

#include "play/journal/archive.h"
#include "ui/context/context.h"
#include "ui/setup/table.h"
#include "ui/terminal/event.h"

/* The table and the archive must outlast it. The event, if it types anything, begins the search. */
struct request commanders_open(const struct context *context, struct table *table, int place,
                               const struct archive *archive, const struct event *event);

#endif
