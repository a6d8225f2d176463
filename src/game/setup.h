/* What a new game is asked to be. The lists are the caller's, and their strings borrowed. */
#ifndef GAME_SETUP_H
#define GAME_SETUP_H

#include "game/state.h"

#define VARIANT_CHAOS "chaos"
#define VARIANT_IGNITION "ignition"
#define VARIANT_PLANECHASE "planechase"
#define VARIANT_ENCHANTMENTCHASE "enchantmentchase"

struct setup {
    string_list players; /* clockwise */
    const char *first;   /* a name, "random", or NULL for the first named */
    int life;
    string_list variants;
    string_list rules;        /* each NAME=VALUE; a later one wins */
    const char *seed;         /* NULL for a fresh one */
    string_list planes;       /* a name for each card; none for the shipped deck */
    string_list enchantments; /* likewise */
    bool own_planes;          /* the list stands even if it is empty */
    bool own_enchantments;
};

#endif
