#include "rules/engine/agenda.h"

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

const char *agenda_memo(struct rules *rules)
{
    struct text memo = {0};
    VEC_EACH (const struct input, input, &rules->memo)
        add_input(&memo, *input);
    return rules_keep(rules, &memo);
}
