/*
 * What remains to do. A step that needs a roll or an answer stays
 * at the front, and the inputs it has had stay with it, so a game can stop anywhere.
 */
#ifndef RULES_ENGINE_AGENDA_H
#define RULES_ENGINE_AGENDA_H

#include "rules/engine/rules.h"

/* A row or trigger is over. It does nothing, but deaths are checked before it. */
#define STEP_FINISH "row:finish"

/* Puts a step at the front, behind those that this step or command has queued already. */
void agenda_queue(struct rules *rules, struct step step);
/* Queues the running step again, with no inputs. */
void agenda_requeue(struct rules *rules);
/* Puts a step behind all that belong to the running step's row. */
void agenda_defer(struct rules *rules, struct step step);
/* Puts a step behind all others. */
void agenda_append(struct rules *rules, struct step step);

typedef bool step_test(const struct state *state, const struct step *step, int detail);
void agenda_drop(struct rules *rules, step_test *test, int detail);
/* Drops the steps of one frame. */
void agenda_drop_frame(struct rules *rules, int frame);
void agenda_clear(struct rules *rules);

/* NULL if the agenda is empty. */
struct step *agenda_front(const struct state *state);
bool agenda_front_is(const struct state *state, const char *verb);
bool agenda_holds(const struct state *state, const char *verb);

/* Gives the waiting step its input. */
void agenda_supply(struct rules *rules, int input);
/* The running step's inputs so far, as a step stores them. */
const char *agenda_memo(struct rules *rules);

/*
 * The running step's next input, if it has had one with that tag in that range. If it had another,
 * the game has changed under it, and that input and all after it are forgotten.
 */
bool agenda_recall(struct rules *rules, int tag, int lowest, int highest, int *input);
void agenda_remember(struct rules *rules, int tag, int input);
/* Forgets the input just recalled, which is no longer legal, and all after it. */
void agenda_forget(struct rules *rules);
/* The step waits for an input, as rules->prompt describes. Gives false. */
bool agenda_wait(struct rules *rules, int tag);

#endif
