/*
 * Lists of options, as in a row's modes, choose, vote and an effect's uses. An option is a name,
 * or a map with a name and steps. Places count from 1, and 0 is none.
 */
#ifndef RULES_SCRIPT_OPTIONS_H
#define RULES_SCRIPT_OPTIONS_H

#include "rules/engine/rules.h"

/* NULL if there is none at that place. */
const char *options_name(const struct node *options, int place);
const struct node *options_steps(const struct node *options, int place);

bool options_is_open(
    const struct rules *rules, const struct node *options,
    int place); /* Offers those that are open just now. False if the step must wait. */
bool options_ask(struct rules *rules, const struct node *options, int player, const char *question,
                 int usual, int *place);
/* The name with its $names shown, and pooled. */
const char *options_label(struct rules *rules, const struct node *options, int place);
void options_log(struct rules *rules, const struct node *options, int place, int player);
void options_queue(struct rules *rules, const struct node *options, int place);

#endif
