/*
 * The objects of a large JSON file, one at a time and in bounded memory. jansson parses each; this
 * module only steps over what lies between them. Empty without jansson.
 */
#ifndef DATA_CARDS_JSON_STREAM_H
#define DATA_CARDS_JSON_STREAM_H

#include "base/error.h"

#ifdef HAVE_JANSSON

#include <jansson.h>

struct json_visitor {
    /*
     * Borrows one value, with its line and how far into the file it ends, from 0 to 1. False stops
     * the reading, and the visitor has then filled in the error.
     */
    bool (*visit)(void *context, const json_t *value, int line, double progress);
    void *context;
};

/*
 * Reads objects that follow one another or stand in an array, plain or gzipped. The items of an
 * object's "data" array are visited before the object, which then has that array empty.
 */
bool json_stream_read(const char *path, const struct json_visitor *visitor, struct error *error);

#endif

#endif
