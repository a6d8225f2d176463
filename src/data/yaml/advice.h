/*
 * Says in an author's terms what libyaml refused, or read in a way that was probably not meant.
 * Private to yaml_tree.c. Everything is borrowed.
 */
#ifndef DATA_YAML_ADVICE_H
#define DATA_YAML_ADVICE_H

#include "base/error.h"

#include <yaml.h>

#define ADVICE_QUOTE "put the whole text in double quotes"

/* The text being read. The caller sets the first four fields and zeroes the rest. */
struct advice {
    const char *file;
    const char *text;
    size_t length;
    const struct warnings *warnings;

    int warning_count;
    /* libyaml's marks count characters, so this remembers the byte at which the last one lay. */
    size_t offset, line, column;
    yaml_mark_t quote_start, quote_end; /* of the last quoted text */
};

/* Fills in the error at the mark, and returns false. */
bool advice_error(const struct advice *advice, yaml_mark_t mark, struct error *error,
                  const char *format, ...) PRINTF_LIKE(4, 5);

/* The sink for one more warning; NULL once there have been enough to make the point. */
const struct warnings *advice_listener(struct advice *advice);

/* Refuses what libyaml would misread or take too long over. */
bool advice_check_text(const struct advice *advice, struct error *error);
/* Explains why the parser stopped, and returns false. */
bool advice_explain(struct advice *advice, const yaml_parser_t *parser, struct error *error);
/* Looks for a # that cuts an unquoted value short. The key may be NULL. */
bool advice_check_comment(struct advice *advice, const yaml_event_t *scalar, const char *key,
                          struct error *error);
/* Whether the key that ends at the mark has its colon. */
bool advice_has_colon(struct advice *advice, yaml_mark_t key_end);

#endif
