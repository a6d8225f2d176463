/*
 * Each variant's rules, errata and our rulings, from charts/rules. A zeroed reference is empty, and
 * nothing is read until reference_load. It owns its strings.
 */
#ifndef DATA_CONTENT_REFERENCE_H
#define DATA_CONTENT_REFERENCE_H

#include "base/arena.h"
#include "base/error.h"
#include "base/vec.h"

struct topic {
    const char *variant; /* "Chaos Magic" */
    const char *part;    /* "Rules", "Errata", "Rulings", "Commands" or "Terms" */
    const char *title;
    const char *text; /* one paragraph */
};

struct reference {
    VEC(struct topic) topics; /* in reading order */
    struct arena arena;
};

/* Reads the shipped rules, unless they are loaded already. After a failure it is empty. */
bool reference_load(struct reference *reference, struct error *error);
/* The same, from the .yaml files of any folder, in the order of their names. */
bool reference_load_folder(struct reference *reference, const char *folder,
                           const struct warnings *warnings, struct error *error);
void reference_free(struct reference *reference);

#endif
