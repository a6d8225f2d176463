/* Rows of cells, as spreadsheets and exporters write them. */
#ifndef DATA_LISTS_CSV_H
#define DATA_LISTS_CSV_H

#include "base/arena.h"
#include "base/vec.h"

#include <stdbool.h>

enum { CSV_MOST_COLUMNS = 200 };

/* Set the first three, and zero the rest. It borrows the text, and owns the rest until csv_free. */
struct csv {
    const char *at;
    int line; /* that `at` is on */
    char separator;
    string_list cells; /* of the row last read: trimmed, and without the empty ones at the end */
    struct arena arena;
};

/* The last of CSV_MOST_COLUMNS cells takes the rest of its line. */
void csv_read_row(struct csv *csv);
void csv_free(struct csv *csv);

#endif
