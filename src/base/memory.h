/* Allocation that cannot fail: out of memory, the program says so and exits. Release with free. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#if defined(__GNUC__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define NEVER_NULL __attribute__((returns_nonnull))
#else
#define PRINTF_LIKE(format_at, first_at)
#define NEVER_NULL
#endif

void *mem_zeroed(size_t size) NEVER_NULL;
void *mem_resize(void *block, size_t count, size_t size) NEVER_NULL;
char *mem_copy_string(const char *string) NEVER_NULL;
char *mem_copy_chars(const char *chars, size_t length) NEVER_NULL;

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

#endif
