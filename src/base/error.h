/*
 * What went wrong and where, held by value. A message reads "what is wrong; what to do", with no
 * capital and no full stop. Functions that can fail return false or NULL and fill one in.
 */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/memory.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

struct error {
    char file[512]; /* empty if none */
    int line;       /* from 1; 0 if unknown */
    int column;
    char message[512];
};

/* Both return false, so that a caller can return them. Control characters are replaced. */
bool error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool error_at(struct error *error, const char *file, int line, int column, const char *format, ...)
    PRINTF_LIKE(5, 6);
/* Each changes only its own part. */
void error_describe(struct error *error, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
void error_place(struct error *error, const char *file, int line, int column);

struct text;
/* "FILE:LINE:COLUMN: message", leaving out the parts that are unknown. */
void error_format(const struct error *error, struct text *out);
/* The same as a line, after "tableside: " if it names no file. */
void error_print(const struct error *error, FILE *stream);

/* Where a reader reports what is odd but not fatal. A NULL sink is silent. */
struct warnings {
    void (*report)(void *context, const struct error *warning);
    void *context;
};

void warn_at(const struct warnings *sink, const char *file, int line, int column,
             const char *format, ...) PRINTF_LIKE(5, 6);

#endif
