#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_exit(void *block)
{
    if (!block) {
        fputs("tableside: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *mem_zeroed(size_t size)
{
    return or_exit(calloc(1, size ? size : 1));
}

void *mem_resize(void *block, size_t count, size_t size)
{
    if (size && count > SIZE_MAX / size)
        return or_exit(NULL);
    size_t bytes = count * size;
    return or_exit(realloc(block, bytes ? bytes : 1));
}

char *mem_copy_string(const char *string)
{
    return mem_copy_chars(string, strlen(string));
}

char *mem_copy_chars(const char *chars, size_t length)
{
    char *copy = mem_resize(NULL, length + 1, 1);
    memcpy(copy, chars, length);
    copy[length] = '\0';
    return copy;
}
