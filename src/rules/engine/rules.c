#include "rules/engine/rules.h"

#include <string.h>

enum { MOST_SPOTLIGHTS = 6 };

void rules_finish(struct rules *rules)
{
    VEC_FREE(&rules->memo);
    prompt_free(&rules->prompt);
}

static bool refuse(struct rules *rules, bool forcible)
{
    error_place(rules->error, NULL, 0, 0);
    rules->refused = true;
    rules->forcible = forcible;
    return false;
}

bool rules_refuse(struct rules *rules, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_describe(rules->error, format, arguments);
    va_end(arguments);
    return refuse(rules, false);
}

bool rules_forbid(struct rules *rules, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_describe(rules->error, format, arguments);
    va_end(arguments);
    if (!rules->forced)
        return refuse(rules, true);
    /* The advice after the semicolon no longer applies. */
    const char *reason = rules->error->message;
    rules_log(rules, LOG_WARNING, 0, "forced, although %.*s", (int)strcspn(reason, ";"), reason);
    return true;
}

/* Whoever gave an aid knows what its notes are about. */
static bool speaks_for_itself(const struct rules *rules, const struct frame *frame,
                              enum log_kind kind)
{
    const struct entry *entry = kind != LOG_LIFE && kind != LOG_COUNTER
                                    ? content_entry(rules->content, frame->entry)
                                    : NULL;
    return entry && entry->kind == ENTRY_AID && entry->shipped;
}

struct log_line *rules_log(struct rules *rules, enum log_kind kind, int player, const char *format,
                           ...)
{
    struct log_line line = {.kind = (int)kind, .player = player};
    struct text text = {0};
    const struct frame *frame = state_frame(rules->state, rules->step.frame);
    if (frame && frame->kind != FRAME_SCRIPT) {
        line.parent = frame->id;
        line.depth = frame->depth + 1;
    } else if (frame && frame->name && kind != LOG_ROLL && !speaks_for_itself(rules, frame, kind)) {
        text_add_format(&text, "%s: ", frame->name);
    }
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&text, format, arguments);
    va_end(arguments);
    line.text = text.length ? pool_string(rules->pool, text_string(&text)) : "";
    text_free(&text);
    struct log_line *added = VEC_ADD(rules->log);
    *added = line;
    return added;
}

bool rules_speaker_is(const struct rules *rules, const char *name)
{
    const struct frame *frame = state_frame(rules->state, rules->step.frame);
    return frame && frame->kind == FRAME_SCRIPT && string_equal(frame->name, name);
}

const char *rules_keep(struct rules *rules, struct text *text)
{
    const char *string = pool_string(rules->pool, text_string(text));
    text_free(text);
    return string;
}

const char *rules_string(struct rules *rules, const char *format, ...)
{
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&text, format, arguments);
    va_end(arguments);
    return rules_keep(rules, &text);
}

const char *rules_name(const struct rules *rules, int player)
{
    return state_name(rules->state, player);
}

void rules_add_names(const struct state *state, int players, struct text *out)
{
    int total = players_count(players);
    int written = 0;
    for (int seat = 1; seat <= state->players.count; seat++) {
        int player = state_seated(state, seat);
        if (!(players & PLAYER_BIT(player)))
            continue;
        if (written++)
            text_add(out, written == total ? " and " : ", ");
        text_add(out, state_name(state, player));
    }
    if (!written)
        text_add(out, "nobody");
}

int rules_clamp(long long amount)
{
    if (amount > AMOUNT_LIMIT)
        return AMOUNT_LIMIT;
    return amount < -AMOUNT_LIMIT ? -AMOUNT_LIMIT : (int)amount;
}

void rules_spotlight(struct rules *rules, struct spotlight spot, int since)
{
    struct state *state = rules->state;
    if (!spot.serial)
        spot.serial = ++state->last_id;
    for (int i = state->spotlights.count - 1; i >= 0; i--) {
        int serial = state->spotlights.at[i].serial;
        if (serial < since || serial == spot.serial)
            VEC_REMOVE(&state->spotlights, i);
    }
    if (state->spotlights.count >= MOST_SPOTLIGHTS)
        VEC_REMOVE(&state->spotlights, 0);
    *VEC_ADD(&state->spotlights) = spot;
}

void rules_dim_spotlights(struct rules *rules)
{
    rules->state->spotlights.count = 0;
}
