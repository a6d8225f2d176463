/* A game looked back on. Arrays are by player id from 1; recap_free releases the list. */
#ifndef PLAY_JOURNAL_RECAP_H
#define PLAY_JOURNAL_RECAP_H

#include "play/session.h"

struct life_sample {
    int turn;
    int life[MOST_PLAYERS + 1];
    int living; /* PLAYER_BITs */
};

struct recap {
    VEC(struct life_sample) samples; /* at the start, and whenever a total or the turn changed */
    int seconds[MOST_PLAYERS + 1];   /* spent in each player's turns */
    int rolls;                       /* on charts, in all */
    int longest_chain; /* the most chart rolls that one roll led to, itself included */
    int chain_turn;
    const char *chain_name; /* the log line it began with, or NULL; the session's */
};

/* Into a zeroed recap. It goes through the whole history, so keep the result. */
void recap_derive(struct session *session, struct recap *recap);
void recap_free(struct recap *recap);

#endif
