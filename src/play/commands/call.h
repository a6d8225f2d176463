/*
 * One command as it is being carried out, and the reading of its arguments. A reader that gives
 * false or NULL has refused the command at the right column. Words last as long as the call.
 */
#ifndef PLAY_COMMANDS_CALL_H
#define PLAY_COMMANDS_CALL_H

#include "base/words.h"
#include "play/command.h"
#include "rules/engine/rules.h"

struct call {
    struct attempt *attempt;
    struct rules *rules;
    struct state *state;
    struct words words;
    int next; /* the first word not yet read */
    const char *name;
    const char *usage;
};

/* Each ends with a NULL name. */
extern const struct command roll_commands[], turn_commands[], life_commands[], player_commands[],
    effect_commands[], planar_commands[], table_commands[], history_commands[];

/* Carries out the command that starts at the next word, and none of the agenda. */
bool call_dispatch(struct call *call);
/* The same for another line, with other rules if need be. */
bool call_line(struct attempt *attempt, struct rules *rules, const char *line);

/* Refuses it at the word last read. */
bool call_refuse(struct call *call, const char *format, ...) PRINTF_LIKE(2, 3);
/* Moves a refusal that the rules made to the word at that place. Gives false. */
bool call_blame(struct call *call, int place);
/* Refused if something is owed, unless it is forced. */
bool call_is_free(struct call *call);
bool call_game_goes_on(struct call *call);
/* Refuses it with what the game is waiting for, after the complaint. */
bool call_refuse_waiting(struct call *call, const char *complaint);

bool call_has_more(const struct call *call);
/* Takes the next word if it is this one, and not in quotes. */
bool call_accept(struct call *call, const char *keyword);
bool call_next_is_number(const struct call *call);
/* Nothing may be left. */
bool call_done(struct call *call);

/* "what" names the argument in the error if it is missing. */
const char *call_word(struct call *call, const char *what);
/* The words up to the end, or up to the first of the NULL-terminated stop words, as one text. */
const char *call_text(struct call *call, const char *what, const char *const *stops);
bool call_number(struct call *call, int lowest, int highest, int *number);
bool call_player(struct call *call, int *player);
bool call_living_player(struct call *call, int *player);
/* As PLAYER_BITs. Only with anybody may it name a player who has left. */
bool call_who(struct call *call, bool anybody, int *players);
/* The name of a counter. */
const char *call_counter(struct call *call);

/* By name or seat; 0 if there is none. */
int call_find_player(const struct state *state, const char *word);

#endif
