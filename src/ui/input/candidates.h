/* The values that could fill a blank in a command, for its form and for completion. */
#ifndef UI_INPUT_CANDIDATES_H
#define UI_INPUT_CANDIDATES_H

#include "ui/context/context.h"
#include "ui/widgets/list.h"

struct blank {
    const struct context *context;
    const string_list *words; /* the command so far, from its name on */
    const char *token;        /* of its usage */
    const char *typed;
};

/* Each item's command is the value. Those that are few enough have a key. */
void candidates_add(const struct blank *blank, struct list *list);
/* Whether values that are not among the candidates will do as well. */
bool candidates_are_open(const struct blank *blank);
/* How to ask for the blank, if its command has a way of its own; otherwise NULL. */
const char *candidates_question(const struct blank *blank);
/* What to ask for the token, or what a word of the usage means; NULL if it needs no saying. */
const char *candidates_explain(const char *token);

/* A command's line of help; "" if there is none. */
const char *candidates_help(const struct context *context, const char *name);

#endif
