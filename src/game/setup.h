/* What a new game is asked to be. The lists are the caller's, and their strings borrowed. */
#ifndef GAME_SETUP_H
#define GAME_SETUP_H

#include "game/state.h"

/* A decklist in place of all the cards that the content has for a deck. */
struct deck_order {
    const char *deck;
    const char *file;
    string_list names; /* one for each card, once the file has been read */
};

struct setup {
    string_list players; /* clockwise */
    const char *first;   /* a name, "random", or NULL for the first named */
    int life;
    string_list variants;
    string_list rules; /* each NAME=VALUE; a later one wins */
    const char *seed;  /* NULL for a fresh one */
    VEC(struct deck_order) decks;
};

#endif
