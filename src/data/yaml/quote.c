#include "data/yaml/quote.h"

/* In quotes always, as inside brackets and braces. */
static void yaml_add_quoted(struct text *yaml, const char *value)
{
    text_add_char(yaml, '"');
    for (; *value; value++) {
        if (*value == '"' || *value == '\\')
            text_add_char(yaml, '\\');
        text_add_char(yaml, *value);
    }
    text_add_char(yaml, '"');
}

void yaml_add_scalar(struct text *yaml, const char *value)
{
    if (strchr("-?:,[]{}#&*!|>'\"%@`< ", *value) || strchr(": ", value[strlen(value) - 1]) ||
        strstr(value, ": ") || strstr(value, " #"))
        yaml_add_quoted(yaml, value);
    else
        text_add(yaml, value);
}
