#include "rules/table/seats.h"

int seats_direction(const struct state *state)
{
    return state->reversed ? COUNTERCLOCKWISE : CLOCKWISE;
}

static struct lineup line_up(const struct state *state, int first_seat, int direction, int players)
{
    struct lineup lineup = {0};
    int seats = state->players.count;
    for (int i = 0; i < seats; i++) {
        int player = state_seated(state, (first_seat - 1 + i * direction + 2 * seats) % seats + 1);
        if (players & PLAYER_BIT(player))
            lineup.at[lineup.count++] = player;
    }
    return lineup;
}

static int seat_of(const struct state *state, int id)
{
    const struct player *player = state_player(state, id);
    return player ? player->seat : 1;
}

int seats_next(const struct state *state, int player, int direction, int among)
{
    return line_up(state, seat_of(state, player) + direction, direction, among).at[0];
}

struct lineup seats_in_turn_order(const struct state *state, int from, int players)
{
    return line_up(state, seat_of(state, from), seats_direction(state), players);
}

struct lineup seats_clockwise(const struct state *state, int players)
{
    return line_up(state, 1, CLOCKWISE, players);
}

int seats_living_from(const struct state *state, int player)
{
    return seats_in_turn_order(state, player, state_living(state)).at[0];
}

int seats_place_in_turn(const struct state *state, int player)
{
    int seats = state->players.count;
    return ((seat_of(state, player) - seat_of(state, state->active)) * seats_direction(state) +
            seats) %
               seats +
           1;
}

int seats_controller(const struct state *state)
{
    return seats_living_from(state, state->active);
}

int seats_opponents(const struct state *state, int player)
{
    return state_living(state) & ~PLAYER_BIT(player);
}

void seats_move(struct state *state, int player, int seat)
{
    int old = seat_of(state, player);
    VEC_EACH (struct player, other, &state->players) {
        if (other->seat == old)
            other->seat = seat;
        else if (other->seat > old && other->seat <= seat)
            other->seat--;
        else if (other->seat < old && other->seat >= seat)
            other->seat++;
    }
}

static void take_seat(struct player *seat, const struct player *person)
{
    seat->name = person->name;
    seat->colour = person->colour;
    seat->spite_rolls = person->spite_rolls;
    seat->spite_used = person->spite_used;
}

void seats_rotate_people(struct state *state)
{
    struct lineup lineup = seats_in_turn_order(state, state->active, state_living(state));
    for (int i = lineup.count - 1; i > 0; i--) {
        struct player *ahead = state_player(state, lineup.at[i]);
        struct player *behind = state_player(state, lineup.at[i - 1]);
        struct player was = *ahead;
        take_seat(ahead, behind);
        take_seat(behind, &was);
    }
}
