#include "base/error.h"

#include "base/text.h"
#include "base/utf8.h"

#include <string.h>

static void store(char *field, size_t size, const char *string)
{
    struct text clean = {0};
    utf8_add_clean(&clean, string);
    size_t length = utf8_prefix_bytes(text_string(&clean), size - 1);
    memcpy(field, text_string(&clean), length);
    field[length] = '\0';
    text_free(&clean);
}

void error_describe(struct error *error, const char *format, va_list arguments)
{
    struct text message = {0};
    text_add_vformat(&message, format, arguments);
    store(error->message, sizeof error->message, text_string(&message));
    text_free(&message);
}

void error_place(struct error *error, const char *file, int line, int column)
{
    store(error->file, sizeof error->file, file ? file : "");
    error->line = line;
    error->column = column;
}

bool error_set(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_describe(error, format, arguments);
    va_end(arguments);
    error_place(error, NULL, 0, 0);
    return false;
}

bool error_at(struct error *error, const char *file, int line, int column, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_describe(error, format, arguments);
    va_end(arguments);
    error_place(error, file, line, column);
    return false;
}

void error_format(const struct error *error, struct text *out)
{
    if (error->file[0] && error->line)
        text_add_format(out, "%s:%d:%d: ", error->file, error->line, max_int(1, error->column));
    else if (error->file[0])
        text_add_format(out, "%s: ", error->file);
    text_add(out, error->message);
}

void error_print(const struct error *error, FILE *stream)
{
    struct text line = {0};
    error_format(error, &line);
    fprintf(stream, "%s%s\n", error->file[0] ? "" : "tableside: ", text_string(&line));
    text_free(&line);
}

void warn_at(const struct warnings *sink, const char *file, int line, int column,
             const char *format, ...)
{
    if (!sink)
        return;
    struct error warning;
    va_list arguments;
    va_start(arguments, format);
    error_describe(&warning, format, arguments);
    va_end(arguments);
    error_place(&warning, file, line, column);
    sink->report(sink->context, &warning);
}
