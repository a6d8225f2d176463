/*
 * The state put into words, for whoever shows it. A view owns its lists and strings until
 * view_free, and is out of date once the state changes.
 */
#ifndef RULES_VIEW_VIEW_H
#define RULES_VIEW_VIEW_H

#include "base/arena.h"
#include "data/content/content.h"
#include "game/state.h"

enum { LETHAL_POISON = 10, LETHAL_COMMANDER_DAMAGE = 21, TAX_PER_CAST = 2 };

/* An effect, world or face-up card. Strings are never NULL; those with nothing to say are "". */
struct effect_view {
    int id; /* "@ID" names it in a command */
    enum effect_kind kind;
    int owner; /* for a plane, whose pool it came from */
    const char *name;
    const char *text;
    const char *chaos;    /* a plane's ability */
    const char *help;     /* more, for the zoom */
    const char *group;    /* effects of one group share a line */
    const char *counters; /* "flame 2", "Alice 3, Bob 1" */
    const char *notes;    /* what the table wrote on it */
    const char *ending;   /* "to Bob's turn"; "" if it stays until ended */
    const char **uses;    /* "use @ID 1" sets off the first */
    int use_count;
    int at_random;
};

/* Something that matters in this turn. */
struct due_view {
    enum phase phase;   /* PHASE_SETUP if it holds all turn */
    const char *timing; /* "upkeep", "end step"; "" if it holds all turn */
    const char *name;
    const char *text; /* what the players must do; "" if the program sees to it */
};

/* Something to read aloud. Strings as in effect_view. */
struct spot_view {
    enum spot_kind kind;
    int serial;
    const struct chart *chart; /* NULL unless it is a chart's row */
    int number;
    int player;
    const char *name;
    const char *text;
    const char *help;
    const char *caption; /* "roll 2 of 3, from Roll 3 Times", "Bob's copy" */
    int at_random;
};

struct card_view {
    int owner;
    enum card_zone zone; /* ZONE_POOL or ZONE_DESTINATION */
    bool cooling;
    const char *name;
    const char *text;
    const char *chaos;
};

struct view {
    const char *phase;               /* "Chaos Phase", "upkeep", "main phase" */
    int next_player;                 /* 0 if the dice will say, or the game is over */
    bool next_is_extra;              /* it will be an extra turn */
    bool has_planar_die;             /* some variant uses it */
    int rolls_to_come;               /* chart rolls known to be owed */
    int doubling;                    /* what typed damage is multiplied by just now */
    int planes_left;                 /* in the deck */
    int enchantments_left;           /* likewise */
    VEC(struct effect_view) effects; /* oldest first, without reminders */
    VEC(struct due_view) dues;       /* in the order of the turn */
    VEC(struct spot_view) spots;     /* the current one first, then those that belong beside it */
    VEC(struct card_view) cards;     /* Planar Ignition's, each player's in pool order */
    struct arena arena;
};

/* Into a zeroed view. */
void view_derive(const struct content *content, const struct state *state, struct view *view);
/* Leaves it zeroed. */
void view_free(struct view *view);

/* The counters that the rules know, then others that tables often use; ends with a NULL name. */
struct counter_kind {
    const char *name;
    const char *label; /* "RollFork" */
    const char *brief; /* "Fork" */
    char letter;       /* for a list to pick from */
};

extern const struct counter_kind counter_kinds[];

/* The label of a known counter; otherwise the name itself. */
const char *counter_label(const char *name);

#endif
