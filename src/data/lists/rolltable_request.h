/* What is asked of the readers of lists. Everything is borrowed. */
#ifndef DATA_LISTS_ROLLTABLE_REQUEST_H
#define DATA_LISTS_ROLLTABLE_REQUEST_H

#include "base/error.h"
#include "base/text.h"

struct rolltable_request {
    const char *file;
    const char *name; /* NULL to name the chart after the file */
    const char *dice; /* NULL to take them from the list */
    /* These hear nothing unless all goes well. */
    const struct warnings *notes;    /* how the list was understood */
    const struct warnings *warnings; /* where that may not be what was meant */
};

/* Adds the name that the chart gets. */
void rolltable_name(const struct rolltable_request *request, struct text *name);

#endif
