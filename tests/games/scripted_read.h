/* Reads the scripted games, whose format README describes. A library owns all that is in it. */
#ifndef GAMES_SCRIPTED_READ_H
#define GAMES_SCRIPTED_READ_H

#include "base/arena.h"
#include "base/error.h"
#include "base/vec.h"

/* A command, a "? check" or a "! refusal". */
struct script_step {
    const char *text;
    int line;
};

typedef VEC(struct script_step) script_steps;

struct script {
    const char *title;
    const char *file;
    int line;
    struct script_step options;
    script_steps steps;
};

struct script_library {
    VEC(struct script) scripts;
    struct arena arena;
};

/* Adds the games of every file that matches the shell pattern; it is an error if none does. */
bool scripts_read(struct script_library *library, const char *pattern, struct error *error);
void scripts_free(struct script_library *library);

#endif
