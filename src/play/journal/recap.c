#include "play/journal/recap.h"

#include "game/codec/fields.h"
#include "rules/table/seats.h"

#include <string.h>

/* A roll, copy or response, and for one that began a chain, the chart rolls in it. */
struct link {
    int roll;
    int first; /* the place of the link that began its chain */
    int length;
    int turn;
    const struct log_line *line;
};

struct review {
    struct recap *recap;
    struct state state;
    int seconds; /* up to which time is accounted for */
    VEC(struct link) links;
};

static void take_sample(struct recap *recap, const struct state *state)
{
    struct life_sample sample = {.turn = state->turn, .living = state_living(state)};
    for (int i = 0; i < state->players.count; i++)
        sample.life[i + 1] = state->players.at[i].life;
    int count = recap->samples.count;
    if (!count || memcmp(&recap->samples.at[count - 1], &sample, sizeof sample) != 0)
        *VEC_ADD(&recap->samples) = sample;
}

static void charge_time(struct review *review, int seconds)
{
    PLAYERS_EACH (id, review->state.phase == PHASE_SETUP ? 0 : seats_actives(&review->state))
        review->recap->seconds[id] += seconds - review->seconds;
    review->seconds = seconds;
}

/* The place of the link that began that roll's chain; the next free place if there is none. */
static int find_chain(const struct review *review, int roll)
{
    for (int i = review->links.count - 1; roll && review->links.at && i >= 0; i--)
        if (review->links.at[i].roll == roll)
            return review->links.at[i].first;
    return review->links.count;
}

static void count_roll(struct review *review, const struct log_line *line)
{
    int first = find_chain(review, line->parent);
    *VEC_ADD(&review->links) = (struct link){line->roll, first, 0, review->state.turn, line};
    if (!line->chart)
        return;
    struct recap *recap = review->recap;
    struct link *chain = &review->links.at[first];
    recap->rolls++;
    if (++chain->length > recap->longest_chain) {
        recap->longest_chain = chain->length;
        recap->chain_turn = chain->turn;
        recap->chain_name = chain->line->text;
    }
}

static void review_record(struct review *review, struct session *session, int number)
{
    const struct history *history = session_history(session);
    const struct record *record = history_record(history, number);
    charge_time(review, record->seconds);
    for (int i = 0; !record->taken_back && i < record->line_count; i++) {
        const struct log_line *line = history_line(history, record->first_line + i);
        if (line->kind == LOG_ROLL)
            count_roll(review, line);
    }
    state_apply(&review->state, session_pool(session), record->changes, record->changes_length);
    if (!record->taken_back)
        take_sample(review->recap, &review->state);
}

void recap_derive(struct session *session, struct recap *recap)
{
    const struct history *history = session_history(session);
    struct review review = {.recap = recap};
    for (int number = 1; number <= history_latest(history); number++)
        if (!history_record(history, number)->undone)
            review_record(&review, session, number);
    charge_time(&review, session_seconds(session));
    state_free(&review.state);
    VEC_FREE(&review.links);
}

void recap_free(struct recap *recap)
{
    VEC_FREE(&recap->samples);
    *recap = (struct recap){0};
}
