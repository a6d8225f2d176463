#include "rules/engine/agenda.h"

#include "rules/engine/ask.h"
#include "rules/engine/frame.h"
#include "rules/engine/verb.h"
#include "rules/table/death.h"

#define STEP_RUNAWAY "agenda:runaway"

enum { MOST_STEPS_WITHOUT_A_PAUSE = 1000 };

static void insert(struct rules *rules, int place, struct step step)
{
    *VEC_INSERT(&rules->state->agenda, place) = step;
}

void agenda_queue(struct rules *rules, struct step step)
{
    insert(rules, rules->queue_at, step);
}

void agenda_requeue(struct rules *rules)
{
    struct step again = rules->step;
    again.memo = NULL;
    agenda_queue(rules, again);
}

void agenda_defer(struct rules *rules, struct step step)
{
    int place = 0;
    int frame = rules->step.frame;
    while (place < rules->queue_at && (!frame || rules->state->agenda.at[place].frame != frame))
        place++;
    insert(rules, place, step);
    rules->queue_at++;
}

void agenda_append(struct rules *rules, struct step step)
{
    insert(rules, 0, step);
    rules->queue_at++;
}

void agenda_drop(struct rules *rules, step_test *test, int detail)
{
    struct state *state = rules->state;
    for (int i = state->agenda.count - 1; i >= 0; i--) {
        if (test(state, &state->agenda.at[i], detail)) {
            VEC_REMOVE(&state->agenda, i);
            rules->queue_at -= i < rules->queue_at;
        }
    }
}

static bool is_in_frame(const struct state *state, const struct step *step, int frame)
{
    (void)state;
    return step->frame == frame;
}

void agenda_drop_frame(struct rules *rules, int frame)
{
    agenda_drop(rules, is_in_frame, frame);
}

void agenda_clear(struct rules *rules)
{
    rules->state->agenda.count = rules->queue_at = 0;
    rules->state->spiting = 0;
}

struct step *agenda_front(const struct state *state)
{
    return state->agenda.count ? &state->agenda.at[state->agenda.count - 1] : NULL;
}

bool agenda_front_is(const struct state *state, const char *verb)
{
    const struct step *front = agenda_front(state);
    return front && string_equal(front->verb, verb);
}

bool agenda_holds(const struct state *state, const char *verb)
{
    VEC_EACH (const struct step, step, &state->agenda)
        if (string_equal(step->verb, verb))
            return true;
    return false;
}

static void add_input(struct text *memo, struct input input)
{
    text_separate(memo, " ");
    text_add_format(memo, "%d:%d", input.value, input.tag);
}

void agenda_supply(struct rules *rules, int input)
{
    struct step *front = agenda_front(rules->state);
    if (!front)
        return;
    struct text memo = {0};
    text_add(&memo, front->memo ? front->memo : "");
    add_input(&memo, (struct input){input, rules->awaited});
    front->memo = rules_keep(rules, &memo);
}

bool agenda_recall(struct rules *rules, int tag, int lowest, int highest, int *input)
{
    if (rules->memo_read == rules->memo.count)
        return false;
    struct input had = rules->memo.at[rules->memo_read++];
    if (had.tag != tag || had.value < lowest || had.value > highest) {
        agenda_forget(rules);
        return false;
    }
    *input = had.value;
    return true;
}

void agenda_remember(struct rules *rules, int tag, int input)
{
    *VEC_ADD(&rules->memo) = (struct input){input, tag};
    rules->memo_read = rules->memo.count;
}

bool agenda_wait(struct rules *rules, int tag)
{
    rules->waiting = true;
    rules->awaited = tag;
    return false;
}

void agenda_forget(struct rules *rules)
{
    rules->memo.count = --rules->memo_read;
}

static void take_front(struct rules *rules)
{
    struct state *state = rules->state;
    rules->step = state->agenda.at[--state->agenda.count];
    rules->queue_at = state->agenda.count;
    rules->memo.count = rules->memo_read = 0;
    char *end = NULL;
    for (const char *at = rules->step.memo; at; at = end) {
        int value = rules_clamp(strtol(at, &end, 10));
        if (*end != ':')
            break;
        *VEC_ADD(&rules->memo) = (struct input){value, rules_clamp(strtol(end + 1, &end, 10))};
    }
}

const char *agenda_memo(struct rules *rules)
{
    struct text memo = {0};
    VEC_EACH (const struct input, input, &rules->memo)
        add_input(&memo, *input);
    return rules_keep(rules, &memo);
}

static void between_steps(struct rules *rules)
{
    rules->step = (struct step){0};
    rules->queue_at = rules->state->agenda.count;
}

static void run_front(struct rules *rules)
{
    int lines = rules->log->count;
    take_front(rules);
    const struct verb *verb = verb_find(rules->step.verb);
    /* A script that is visiting a player stops when they leave. */
    bool is_void = verb && verb->keys && rules->step.player &&
                   !state_is_living(rules->state, rules->step.player);
    if (verb && !is_void)
        verb->run(rules);
    if (rules->waiting) {
        rules->log->count = lines; /* it will say all that again */
        rules->step.memo = agenda_memo(rules);
        *VEC_ADD(&rules->state->agenda) = rules->step;
    }
    between_steps(rules);
}

static bool is_between_rows(const struct state *state)
{
    const struct step *front = agenda_front(state);
    const struct verb *verb = front ? verb_find(front->verb) : NULL;
    return !verb || verb->settles;
}

bool agenda_run(struct rules *rules)
{
    struct state *state = rules->state;
    rules->waiting = false;
    between_steps(rules);
    for (int steps = 0; !rules->waiting && !rules->refused && !state_is_over(state); steps++) {
        if (is_between_rows(state))
            death_check(rules);
        const struct step *front = agenda_front(state);
        if (!front)
            break;
        if (steps == MOST_STEPS_WITHOUT_A_PAUSE)
            *VEC_ADD(&state->agenda) = (struct step){.verb = STEP_RUNAWAY};
        run_front(rules);
    }
    if (!rules->waiting)
        prompt_free(&rules->prompt);
    frame_sweep(state);
    return !rules->refused;
}

void agenda_skip(struct rules *rules)
{

    take_front(rules);
    const struct verb *verb = verb_find(rules->step.verb);
    int frame = rules->step.frame;
    rules_log(rules, LOG_WARNING, rules->prompt.player, "skipped: %s", rules->prompt.text);
    if (verb && verb->skip)
        verb->skip(rules);

    else if (frame)
        agenda_drop_frame(rules, frame);
    between_steps(rules);
}

/* The frame of the nearest step that has one. */
static const struct frame *busy_frame(const struct state *state)
{
    const struct frame *frame = NULL;
    for (int i = state->agenda.count - 1; i >= 0 && !frame; i--)
        frame = state_frame(state, state->agenda.at[i].frame);
    return frame;
}

static bool is_not_of_the_turn(const struct state *state, const struct step *step, int unused)
{
    (void)state;
    (void)unused;
    const struct verb *verb = verb_find(step->verb);
    return step->frame || !verb || !verb->settles;
}

/* A loop that branches has left work in many frames, so all goes but the turn's own course. */
static void drop_runaway(struct rules *rules)
{
    if (busy_frame(rules->state))
        agenda_drop(rules, is_not_of_the_turn, 0);
    else
        agenda_clear(rules);
    rules->state->spiting = 0;
}

static void ask_about_runaway(struct rules *rules)
{
    enum { GO_ON, DROP };
    const struct frame *frame = busy_frame(rules->state);
    ask_begin(rules, QUESTION_OPTION, rules->state->active,
              "%s has run 1,000 steps without a pause. Go on?",
              frame && frame->name ? frame->name : "This turn");
    ask_offer(rules, GO_ON, "go on");
    ask_offer(rules, DROP, "drop it");
    ask_default(rules, DROP);
    int answer = GO_ON;
    if (!ask_answer(rules, &answer) || answer == GO_ON)
        return;
    rules_log(rules, LOG_WARNING, 0, "what ran on for 1,000 steps is dropped");
    drop_runaway(rules);
}

static void do_nothing(struct rules *rules)
{
    (void)rules;
}

const struct verb agenda_steps[] = {
    {STEP_FINISH, do_nothing, .settles = true},
    {STEP_RUNAWAY, ask_about_runaway, .skip = drop_runaway},
    {0},
};
