#include "rules/engine/frame.h"

#include "base/name.h"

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

static bool has_child(const struct state *state, int index)
{
    for (int i = index + 1; i < state->frames.count; i++)
        if (state->frames.at[i].parent == state->frames.at[index].id)
            return true;
    return false;
}

void frame_sweep(struct state *state)
{
    /* Newest first: a child that goes may free its parent. */
    for (int i = state->frames.count - 1; i >= 0; i--) {
        struct frame *frame = &state->frames.at[i];
        if (is_on_agenda(state, frame->id))
            continue;
        frame->pending = false;
        if (!has_child(state, i))
            VEC_REMOVE(&state->frames, i);
    }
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
