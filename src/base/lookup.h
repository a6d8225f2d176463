/* A hash table from strings to numbers. It borrows the strings. A zeroed lookup is empty. */
#ifndef BASE_LOOKUP_H
#define BASE_LOOKUP_H

#include <stddef.h>

struct lookup {
    struct lookup_slot *slots;
    size_t slot_count;
    size_t used;
};

/* -1 if the string is not there. */
int lookup_get(const struct lookup *lookup, const char *string);
void lookup_set(struct lookup *lookup, const char *string, int number);
/* Leaves it zeroed. */
void lookup_free(struct lookup *lookup);

#endif
