/*
 * One copy of each distinct string, kept until the pool is freed. Whatever holds only pooled
 * strings can be copied and dropped without a thought for them. A zeroed pool is empty.
 */
#ifndef BASE_POOL_H
#define BASE_POOL_H

#include "base/arena.h"

#include <stdint.h>

struct pool {
    struct arena arena;
    const char **slots;
    size_t slot_count;
    size_t used;
};

/* NULL and the empty string both give NULL. */
const char *pool_string(struct pool *pool, const char *string);
const char *pool_chars(struct pool *pool, const char *chars, size_t length);
void pool_free(struct pool *pool);

/* FNV-1a. */
uint64_t pool_hash(const char *chars, size_t length);

#endif
