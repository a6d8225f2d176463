/*
 * The one description of a command's arguments, from which parsing, forms and completion follow:
 *
 *     P N from Q [2] [plus M] [until turn|game|N] [X...]
 *
 * Words in capitals are placeholders, and the others are typed as they stand. [Brackets] mark what
 * may be left out, a|b alternatives and ... repetition. Parts that begin with a fixed word may be
 * given in any order. Text needs no quotes unless another placeholder follows it directly.
 */
#ifndef BASE_USAGE_H
#define BASE_USAGE_H

#include "base/words.h"

enum usage_type {
    USAGE_FIXED,
    USAGE_PLAYER, /* who is in the game */
    USAGE_ANYBODY,
    USAGE_PLAYERS,
    USAGE_NUMBER,
    USAGE_DECK,
    /* only one of the usage's decks */ USAGE_WORD,
    USAGE_TEXT,
    USAGE_COMMAND, /* all the words that are left */
};

enum usage_type usage_type(const char *token);
/* How to ask for a placeholder; NULL for a fixed word. */
const char *usage_question(const char *token);
/* Whether the text, such as "pay 2 N", leaves anything to be asked. */
bool usage_leaves_blanks(const char *text);

/* One place in a usage. */
struct usage_slot {
    string_list tokens; /* its alternatives */
    const char *key;    /* the fixed word that it must follow, or NULL */
    bool optional;
    bool repeats;
    bool filled;
};

/* The words from place on that stand for a token. */
struct argument {
    const char *name; /* its key if it has one, and otherwise the token */
    const char *token;
    const char *text;
    int place;
    int value; /* left to the caller */
};

/* A usage, and how far it has been filled in. Zero it to begin; it owns all until usage_free. */
struct usage {
    VEC(struct usage_slot) slots;
    VEC(struct argument) arguments;
    string_list decks; /* for the caller to add to, after usage_read */
    int at;            /* the slots before this one are behind us */
    string_list next;  /* the tokens that may come now */
    int missing;       /* from 1, a slot that is still needed; 0 if the command may end here */
    struct arena arena;
};

/* False if its brackets or bars are out of place, or a word in capitals is no placeholder. */
bool usage_read(struct usage *usage, const char *text);
/* Takes one of the next tokens. */
void usage_take(struct usage *usage, const char *token);
/* Takes the words from that place on, and gives the place of the first that does not fit. */
int usage_match(struct usage *usage, const struct words *words, int place);
/* The last of that name, or NULL. */
const struct argument *usage_find(const struct usage *usage, const char *name);
void usage_free(struct usage *usage);

#endif
