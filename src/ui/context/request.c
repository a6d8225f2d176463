#include "ui/context/request.h"

struct request request_text(enum request_kind kind, const char *format, ...)
{
    struct request request = {kind};
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&request.text, format, arguments);
    va_end(arguments);
    return request;
}

struct request request_report(const struct error *error)
{
    struct request request = {REQUEST_WARN};
    if (*error->file)
        error_format(error, &request.text);
    else
        text_add(&request.text, error->message);
    return request;
}
