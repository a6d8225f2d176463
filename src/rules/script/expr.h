/*
 * Amounts, conditions and sets of players, read and worked out in one pass. Nothing is skipped, so
 * one run finds any mistake and every run takes the same dice. Names and dice are the caller's.
 */
#ifndef RULES_SCRIPT_EXPR_H
#define RULES_SCRIPT_EXPR_H

#include "base/error.h"

struct term {
    int number; /* PLAYER_BITs if it is a set of players */
    bool is_players;
};

struct expr_world {
    /* The subject is the player that the amount is being worked out for. */
    bool (*look_up)(void *context, const char *name, int subject, struct term *term);
    int (*counter)(void *context, const char *name, int subject);
    bool (*roll)(void *context, int count, int sides, int *total);
    void *context;
    int everybody; /* PLAYER_BITs, for who(), lowest() and the like */
};

/* False if the text is wrong, or with the message that a callback left in the error. */
bool expr_evaluate(const char *text, const struct expr_world *world, int subject, struct term *term,
                   struct error *error);
/* A set of players counts as its size. */
int term_number(struct term term);
/* The length of the name at the start of text; 0 if none starts there. */
size_t expr_name_length(const char *text);

#endif
