#include "rules/engine/frame.h"

#include "base/name.h"
#include "rules/engine/agenda.h"
#include <stdlib.h>

enum { DEEPEST_KEPT = 16 };

int frame_open(struct state *state, struct frame frame)
{
    const struct frame *parent = state_frame(state, frame.parent);
    frame.id = ++state->last_id;
    frame.depth = parent && parent->kind != FRAME_SCRIPT ? parent->depth + 1 : 0;
    *VEC_ADD(&state->frames) = frame;
    return frame.id;
}

int frame_root(const struct state *state, int id)
{
    for (int i = state->frames.count - 1; i >= 0; i--)
        if (state->frames.at[i].id == id && state->frames.at[i].parent)
            id = state->frames.at[i].parent;
    return id;
}

static bool is_on_agenda(const struct state *state, int id)
{
    VEC_EACH (const struct step, step, &state->agenda)
        if (step->frame == id || step->effect == id)
            return true;
    return false;
}

/*
 * Deep in a chain, a roll that only waits for the one it led to is cut out, and that one hangs from
 * its parent. A row that leads to itself then takes no more room however long it goes on.
 */
static void shorten_chains(struct state *state)
{
    for (int i = state->agenda.count - 1; i > 0; i--) {
        const struct step *step = &state->agenda.at[i];
        struct frame *child = state_frame(state, step->frame);
        const struct frame *parent = child ? state_frame(state, child->parent) : NULL;
        if (parent && parent->depth > DEEPEST_KEPT && step[-1].frame == parent->id &&
            string_equal(step[-1].verb, STEP_FINISH) && string_equal(step->verb, STEP_FINISH)) {
            child->parent = parent->parent;
            VEC_REMOVE(&state->agenda, i - 1);
        }
    }
}

static void mark(const struct state *state, bool *marks, int id)
{
    const struct frame *frame = state_frame(state, id);
    if (frame)
        marks[frame - state->frames.at] = true;
}

static void sweep_frames(struct state *state)
{
    bool *is_needed = mem_zeroed((size_t)state->frames.count + 1);
    VEC_EACH (const struct step, step, &state->agenda)
        mark(state, is_needed, step->frame);
    for (int i = 0; i < state->frames.count; i++)
        state->frames.at[i].pending &= is_needed[i];
    /* Newest first, so that a child has had its say before its parent is judged. */
    for (int i = state->frames.count - 1; i >= 0; i--) {
        if (is_needed[i])
            mark(state, is_needed, state->frames.at[i].parent);
        else
            VEC_REMOVE(&state->frames, i);
    }
    free(is_needed);
}

void frame_sweep(struct state *state)
{
    shorten_chains(state);
    sweep_frames(state);
    for (int i = state->values.count - 1; i >= 0; i--) {
        int holder = state->values.at[i].holder;
        if (holder && !state_effect(state, holder) && !state_frame(state, holder) &&
            !is_on_agenda(state, holder))
            VEC_REMOVE(&state->values, i);
    }
    VEC_EACH (struct card, card, &state->cards)
        if (card->zone == ZONE_REVEALED && !state->frames.count)
            card->zone = ZONE_DECK;
}

struct value *value_find(const struct state *state, int holder, const char *name, int player)
{
    VEC_EACH (struct value, value, &state->values)
        if (value->holder == holder && value->player == player && name_equal(value->name, name))
            return value;
    return NULL;
}

void value_set(struct state *state, struct value value)
{
    if (!value.holder || !value.name)
        return;
    struct value *old = value_find(state, value.holder, value.name, value.player);
    *(old ? old : VEC_ADD(&state->values)) = value;
}

void value_forget(struct state *state, int holder, const char *name)
{
    for (int i = state->values.count - 1; i >= 0; i--)
        if (state->values.at[i].holder == holder && name_equal(state->values.at[i].name, name))
            VEC_REMOVE(&state->values, i);
}

void value_inherit(struct state *state, int from, int to)
{
    for (int i = 0, count = state->values.count; i < count; i++) {
        struct value value = state->values.at[i];
        if (value.holder != from || value.kind == VALUE_NOTE)
            continue;
        value.holder = to;
        if (value.kind == VALUE_COUNTER)
            value.kind = VALUE_NUMBER;
        value_set(state, value);
    }
}
