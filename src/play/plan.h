/* A new game as a command line or the set-up screen describes it. Everything is borrowed. */
#ifndef PLAY_PLAN_H
#define PLAY_PLAN_H

#include "game/setup.h"

struct session_plan {
    struct setup setup; /* its decks are yet to be read from their files */
    string_list chart_files;
    bool shipped_only; /* leave out the user's charts folder */
};

#endif
