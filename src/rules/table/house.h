/* House rules: their names, values and meanings. The table is static. */
#ifndef RULES_TABLE_HOUSE_H
#define RULES_TABLE_HOUSE_H

#include "base/error.h"
#include "base/pool.h"
#include "game/state.h"

struct house_option {
    const char *name;
    const char *values[6]; /* the default first, then NULL; only examples if it is free-form */
    const char *variants;  /* the variants it matters to, comma-separated; NULL for any */
    const char *help;      /* one line */
    bool (*accepts)(const char *value); /* NULL unless it is free-form */
};

/* Ends with a NULL name. */
extern const struct house_option house_options[];

/* Whether NAME=VALUE is a house rule. */
bool house_check(const char *assignment, struct error *error);
bool house_set(struct state *state, struct pool *pool, const char *assignment, struct error *error);
/* The value in force, in lower case; NULL if there is no such rule. */
const char *house_value(const struct state *state, const char *name);
bool house_is(const struct state *state, const char *name, const char *value);

#endif
