#include "play/journal/summary.h"

#include "base/name.h"
#include "game/codec/fields.h"
#include "rules/view/view.h"

/* Where a player stood before a record, to tell what it did to them. */
struct vitals {
    int life, poison;
    int commander_damage[MOST_PLAYERS + 1]; /* by owner */
};

/* A game being played through. Ids stay with the cards, and colours with the people. */
struct review {
    struct state state;
    int seconds; /* up to which time is accounted for */
    int starter; /* of the first turn, which may be corrected */
    int in_at_the_end;
    struct vitals vitals[MOST_PLAYERS + 1];
    int blamed[MOST_PLAYERS + 1]; /* for the last blow that each player took */
    struct showing people[MOST_PLAYERS];
    int brought[MOST_PLAYERS]; /* the id that each person began with */
    string_list rolls;
    struct arena *arena;
};

static struct showing *person_at(struct review *review, int id)
{
    const struct player *player = state_player(&review->state, id);
    return player ? &review->people[player->colour] : NULL;
}

/* Moves a list that has been growing into the arena. */
static string_list settled(string_list *list, struct arena *arena)
{
    string_list kept = {.count = list->count};
    kept.at = (const char **)arena_alloc(arena, (size_t)list->count * sizeof *kept.at);
    for (int i = 0; i < list->count; i++)
        kept.at[i] = arena_string(arena, list->at[i]);
    VEC_FREE(list);
    return kept;
}

static bool ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text);
    return length >= strlen(ending) && string_equal(text + length - strlen(ending), ending);
}

/* A roll can be made and settled within one record, so only the log tells of every one. */
static void read_line(struct review *review, const struct log_line *line)
{
    struct showing *person = person_at(review, line->player);
    if (line->kind == LOG_DEATH && person) {
        person->spite_rolls += ends_with(line->text, " makes a Spite Roll");
        person->spite_saves += ends_with(line->text, " plays on");
    }
    if (line->kind != LOG_ROLL || !line->chart || ends_with(line->text, "'s copy") ||
        ends_with(line->text, " · held"))
        return;
    const char *dot = strstr(line->text, " · ");
    int length = (int)(dot ? (size_t)(dot - line->text) : strlen(line->text));
    *VEC_ADD(&review->rolls) =
        arena_format(review->arena, "%s/%.*s", line->chart, length, line->text);
}

static struct vitals vitals_of(const struct player *player)
{
    struct vitals vitals = {player->life, player_counter(player, COUNTER_POISON)};
    VEC_EACH (const struct commander_damage, taken, &player->commander_damage)
        vitals.commander_damage[taken->from] =
            max_int(vitals.commander_damage[taken->from], taken->amount);
    return vitals;
}

/* Harm with no known source is put down to whoever's turn it was. */
static void lay_blame(struct review *review, int id)
{
    const struct player *player = state_player(&review->state, id);
    const struct vitals *before = &review->vitals[id];
    struct vitals after = vitals_of(player);
    bool was_dying = before->life <= 0 || before->poison >= LETHAL_POISON;
    if (!was_dying && (after.life < before->life || after.poison > before->poison))
        review->blamed[id] = review->state.active;
    for (int owner = 1; !was_dying && owner <= MOST_PLAYERS; owner++)
        if (after.commander_damage[owner] > before->commander_damage[owner])
            review->blamed[id] = owner;
    review->vitals[id] = after;
}

static void watch_players(struct review *review, int turn_before)
{
    const struct state *state = &review->state;
    const struct player *starter = state_player(state, state->active);
    int count = state->players.count;
    for (int id = 1; id <= count; id++) {
        const struct player *player = state_player(state, id);
        if (!review->brought[player->colour])
            review->brought[player->colour] = id;
        if (starter && state->turn == 1 && state->active != review->starter)
            person_at(review, id)->place = (player->seat - starter->seat + count) % count + 1;
        lay_blame(review, id);
    }
    review->starter = state->turn ? state->active : 0;
    if (starter && state->turn > turn_before)
        person_at(review, state->active)->turns++;
    if (!state_is_over(state))
        review->in_at_the_end = state_living(state);
}

static void charge_time(struct review *review, int seconds)
{
    struct showing *person = person_at(review, review->state.active);
    if (person && review->state.turn && !state_is_over(&review->state))
        person->seconds += seconds - review->seconds;
    review->seconds = seconds;
}

/* Only a game's last state is checked on loading, and this is all that is relied on in the rest. */
static bool can_be_reviewed(const struct state *state)
{
    VEC_EACH (const struct player, player, &state->players) {
        if (player->colour < 0 || player->colour >= MOST_PLAYERS || player->seat < 1 ||
            player->seat > MOST_PLAYERS)
            return false;
        VEC_EACH (const struct commander_damage, taken, &player->commander_damage)
            if (!state_player(state, taken->from))
                return false;
    }
    return state->players.count <= MOST_PLAYERS;
}

static void play_through(struct review *review, struct transcript *game)
{
    int turn = 0;
    for (int number = 1; number <= history_latest(game->history); number++) {
        const struct record *record = history_record(game->history, number);
        if (record->undone)
            continue;
        bool stands = !record->taken_back;
        if (can_be_reviewed(&review->state))
            charge_time(review, record->seconds);
        state_apply(&review->state, &game->pool, record->changes, record->changes_length);
        if (!stands || !can_be_reviewed(&review->state))
            continue;
        watch_players(review, turn);
        turn = review->state.turn;
        for (int i = 0; i < record->line_count; i++)
            read_line(review, history_line(game->history, record->first_line + i));
    }
    charge_time(review, game->seconds);
}

static void tell_fate(struct review *review, int id, struct showing *person)
{
    const struct player *player = state_player(&review->state, id);
    const struct vitals *vitals = &review->vitals[id];
    int culprit = vitals->life <= 0 || vitals->poison >= LETHAL_POISON ? review->blamed[id] : 0;
    person->fate = player->out_reason ? player->out_reason : "conceded";
    for (int owner = 1; owner <= MOST_PLAYERS; owner++) {
        if (vitals->commander_damage[owner] >= LETHAL_COMMANDER_DAMAGE) {
            person->fate = "commander damage";
            culprit = review->blamed[id];
        }
    }
    person->fate = arena_string(review->arena, person->fate);
    if (state_player(&review->state, culprit) && culprit != id)
        person->put_out_by = arena_string(review->arena, state_name(&review->state, culprit));
}

/* Those who went out before a draw have lost all the same. */
static enum result result_of(const struct review *review, int id)
{
    const struct state *state = &review->state;
    if (!state_is_over(state))
        return RESULT_OPEN;
    if (state_winners(state))
        return state_winners(state) & PLAYER_BIT(id) ? RESULT_WON : RESULT_LOST;
    return review->in_at_the_end & PLAYER_BIT(id) ? RESULT_DREW : RESULT_LOST;
}

static struct showing conclude(struct review *review, int id)
{
    const struct player *player = state_player(&review->state, id);
    const struct player *deck = state_player(&review->state, review->brought[player->colour]);
    struct showing person = *person_at(review, id);
    string_list commanders = {0};
    VEC_EACH (const struct commander, commander, &(deck ? deck : player)->commanders)
        if (commander->name)
            *VEC_ADD(&commanders) = commander->name;
    person.name = arena_string(review->arena, state_name(&review->state, id));
    person.commanders = settled(&commanders, review->arena);
    person.result = (int)result_of(review, id);
    if (player->out)
        tell_fate(review, id, &person);
    return person;
}

/* The first card chosen has left the pool for the board by the time that the pool is complete. */
static int compare_pool_order(const void *left, const void *right)
{
    const struct card *a = left;
    const struct card *b = right;
    if ((a->zone == ZONE_POOL) != (b->zone == ZONE_POOL))
        return a->zone == ZONE_POOL ? 1 : -1;
    return (a->order > b->order) - (a->order < b->order);
}

/* Play moves the cards about, so it is taken back to where the pools were closed. */
static void recall_pools(struct summary *summary, struct review *review, struct transcript *game)
{
    struct state *state = &game->state;
    for (int number = history_latest(game->history); state->decider && number > 1;) {
        const struct record *record = history_record(game->history, number);
        state_revert(state, &game->pool, record->changes, record->changes_length);
        number = record->previous;
    }
    if (state->cards.count)
        qsort(state->cards.at, (size_t)state->cards.count, sizeof *state->cards.at,
              compare_pool_order);
    VEC_EACH (const struct player, player, &review->state.players) {
        string_list pool = {0};
        VEC_EACH (const struct card, card, &state->cards)
            if (card->owner == review->brought[player->colour] && card->name)
                *VEC_ADD(&pool) = card->name;
        summary->people[player->seat - 1].pool = settled(&pool, review->arena);
    }
}

void summary_derive(struct summary *summary, struct transcript *game, struct arena *arena)
{
    struct review review = {.arena = arena};
    const struct state *state = &review.state;
    play_through(&review, game);
    summary->count = state->players.count;
    summary->people = arena_alloc(arena, (size_t)summary->count * sizeof *summary->people);
    for (int seat = 1; seat <= summary->count; seat++)
        summary->people[seat - 1] = conclude(&review, state_seated(state, seat));
    string_list variants = {0};
    VEC_EACH (const struct name_item, variant, &state->variants)
        *VEC_ADD(&variants) = variant->name;
    summary->variants = settled(&variants, arena);
    summary->rolls = settled(&review.rolls, arena);
    summary->turn = state->turn;
    summary->seconds = game->seconds;
    summary->over = state_is_over(state);
    /* A game with no decider has not begun, and may be the very one that asks for a pool. */
    if (state->decider)
        recall_pools(summary, &review, game);
    state_free(&review.state);
}

const struct showing *summary_find(const struct summary *summary, const char *name)
{
    for (int i = 0; i < summary->count; i++)
        if (name_equal(summary->people[i].name, name))
            return &summary->people[i];
    return NULL;
}

struct summary_words summary_in_words(const struct summary *summary, struct arena *arena)
{
    struct text people = {0};
    struct text winners = {0};
    struct text variants = {0};
    for (int i = 0; i < summary->count; i++) {
        text_separate(&people, ", ");
        text_add(&people, summary->people[i].name);
        if (summary->people[i].result == RESULT_WON) {
            text_separate(&winners, " and ");
            text_add(&winners, summary->people[i].name);
        }
    }
    text_add(&winners, winners.length ? " won" : summary->over ? "a draw" : "unfinished");
    for (int i = 0; i < summary->variants.count; i++) {
        text_separate(&variants, ", ");
        text_add(&variants, summary->variants.at[i]);
    }
    struct summary_words words = {arena_string(arena, text_string(&people)),
                                  variants.length ? arena_string(arena, variants.chars)
                                                  : "no variants",
                                  arena_string(arena, winners.chars)};
    text_free(&people);
    text_free(&winners);
    text_free(&variants);
    return words;
}
