/*
 * One command as it is being carried out, and its arguments. An argument goes by the fixed word
 * before it if it has one ("from"), and otherwise by its own token in the usage ("N", "lifelink").
 */
#ifndef PLAY_COMMANDS_CALL_H
#define PLAY_COMMANDS_CALL_H

#include "base/usage.h"
#include "play/command.h"
#include "rules/engine/rules.h"

struct call {
    struct attempt *attempt;
    struct rules *rules;
    struct state *state;
    struct words words;
    int place; /* of the word last looked at, which a refusal blames */
    struct command command;
    struct usage usage;
};

/* Each ends with a NULL name. */
extern const struct command roll_commands[], turn_commands[], life_commands[], player_commands[],
    effect_commands[], planar_commands[], table_commands[], history_commands[];

/* Carries out the command that starts at the call's place, and none of the agenda. */
bool call_dispatch(struct call *call);
/* The same for another line, with other rules if need be. */
bool call_line(struct attempt *attempt, struct rules *rules, const char *line);
/* Reads a line that was once accepted into a call that has only its state, and checks nothing. */
void call_recall(struct call *call, const struct content *content, const char *line);
/* Moves the place past every "force". False if no word is left. */
bool call_skip_force(struct call *call);
/* Refuses the word at misfit, a missing argument or a wrong one, and gives the rest their values. */
bool call_check_arguments(struct call *call, int misfit);
void call_free(struct call *call);

/* NULL if it was left out. */
const struct argument *call_find(struct call *call, const char *name);
bool call_has(struct call *call, const char *name);
/* A number, a player, or the PLAYER_BITs of a WHO. 0, or the usual one, if it was left out. */
int call_value(struct call *call, const char *name);
int call_value_or(struct call *call, const char *name, int usual);
/* As it was typed, kept as long as the game; NULL if it was left out. */
const char *call_text(struct call *call, const char *name);
/* For a range that depends on the game. */
bool call_number(struct call *call, const struct argument *argument, int lowest, int highest,
                 int *number);
/* NULL, and refused, unless it can be a counter's name. */
const char *call_counter(struct call *call, const char *name);
bool call_is_living(struct call *call, int player);

bool call_refuse(struct call *call, const char *format, ...) PRINTF_LIKE(2, 3);
/* Moves a refusal that the rules made to the word last looked at. Gives false. */
bool call_blame(struct call *call);
/* Refused if something is owed, unless it is forced. */
bool call_is_free(struct call *call);
bool call_game_goes_on(struct call *call);
/* Refuses it with what the game is waiting for, after the complaint. */
bool call_refuse_waiting(struct call *call, const char *complaint);

/* By name or seat; 0 if there is none. */
int call_find_player(const struct state *state, const char *word);
/* Looks up a P, Q or WHO of a call that was recalled. */
int call_recall_players(struct call *call, const struct content *content, const char *name);

#endif
