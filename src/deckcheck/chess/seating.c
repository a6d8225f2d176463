/* Branch and bound over the eleven seats, trying the fittest creatures first. */
#include "deckcheck/chess/seating.h"

/* A legal deck has no more distinct creatures than seats, so it loses no candidate. */
enum { SEATS = (int)SIDES * (int)PIECES - 1, MOST_CANDIDATES = SEATS + 1, MOST_TRIES = 300000 };

struct candidate {
    const struct chess_card *card; /* NULL leaves the seat empty */
    int weight;                    /* by itself */
    int least;                     /* the same, and for a Pawn its lack of copies */
};

struct search {
    struct chess_seat seats[SEATS];
    struct candidate candidates[SEATS][MOST_CANDIDATES + 1];
    int candidate_counts[SEATS];
    int least_from[SEATS + 1]; /* a floor under the weight of this seat and the later ones */
    struct chess_seating current, *best;
    int limit;
    long tries;
    bool found;
};

static struct chess_seat seat_at(const struct chess_seating *seating, int index)
{
    enum chess_side side = (enum chess_side)(index % SIDES);
    return (struct chess_seat){(enum chess_piece)(index / SIDES), side, seating->colours[side],
                               seating->colours[SIDE_KING] | seating->colours[SIDE_QUEEN], ""};
}

/* The piece that this one must have more power than, or NULL. */
static const struct chess_card *lesser_of(const struct chess_seating *seating,
                                          const struct chess_seat *seat)
{
    if (seat->piece == PIECE_KNIGHT)
        return seating->cards[seat->side][PIECE_PAWN];
    return seat->piece == PIECE_BISHOP ? seating->cards[seat->side][PIECE_KNIGHT] : NULL;
}

int chess_seating_copies(const struct chess_seating *seating, const struct chess_card *card,
                         enum chess_piece piece)
{
    int copies = 0;
    for (int side = 0; side < SIDES; side++)
        if (seating->cards[side][piece] == card)
            copies += seating->copies[side][piece];
    return copies;
}

/* Keeps the list sorted and no longer than `most`. Among equals the earlier stays ahead. */
static void offer(struct search *search, int index, const struct chess_card *card, int most)
{
    const struct chess_seat *seat = &search->seats[index];
    struct candidate candidate = {card, chess_piece_judge(seat, card, NULL), 0};
    candidate.least =
        candidate.weight + chess_piece_judge_copies(seat, card, card ? card->count : 0, NULL);
    struct candidate *list = search->candidates[index];
    int place = search->candidate_counts[index];
    search->candidate_counts[index] = min_int(place + 1, most);
    for (; place > 0 && list[place - 1].least > candidate.least; place--)
        if (place < most)
            list[place] = list[place - 1];
    if (place < most)
        list[place] = candidate;
}

static void prepare(struct search *search, const chess_card_list *cards)
{
    for (int index = SEATS - 1; index >= 0; index--) {
        search->seats[index] = seat_at(&search->current, index);
        VEC_EACH (const struct chess_card, card, cards)
            if (card->class == CLASS_CREATURE)
                offer(search, index, card, MOST_CANDIDATES);
        offer(search, index, NULL, MOST_CANDIDATES + 1);
        search->least_from[index] =
            search->least_from[index + 1] + search->candidates[index][0].least;
    }
}

static int copies_for(const struct search *search, int index, const struct chess_card *card)
{
    int left = card->count;
    for (const struct chess_seat *seat = search->seats; seat < search->seats + index; seat++)
        if (search->current.cards[seat->side][seat->piece] == card)
            left -= search->current.copies[seat->side][seat->piece];
    return min_int(left, search->seats[index].piece == PIECE_PAWN ? PAWNS_A_SIDE : 1);
}

static void fill_from(struct search *search, int index, int weight)
{
    if (index == SEATS) {
        *search->best = search->current;
        search->best->weight = search->limit = weight;
        search->found = true;
        return;
    }
    const struct chess_seat *seat = &search->seats[index];
    for (int i = 0; i < search->candidate_counts[index]; i++) {
        const struct candidate *candidate = &search->candidates[index][i];
        int floor = weight + search->least_from[index + 1];
        if (floor + candidate->least >= search->limit ||
            (search->limit > 1 && ++search->tries > MOST_TRIES))
            return;
        const struct chess_card *card = candidate->card;
        int copies = card ? copies_for(search, index, card) : 0;
        int added = candidate->weight + chess_piece_judge_copies(seat, card, copies, NULL) +
                    chess_piece_judge_rank(seat, card, lesser_of(&search->current, seat), NULL);
        if ((card && !copies) || floor + added >= search->limit)
            continue;
        search->current.cards[seat->side][seat->piece] = card;
        search->current.copies[seat->side][seat->piece] = copies;
        fill_from(search, index + 1, weight + added);
    }
}

bool chess_seating_find(const chess_card_list *cards, const unsigned colours[SIDES], int limit,
                        struct chess_seating *seating)
{
    struct search search = {.current.colours = {colours[SIDE_KING], colours[SIDE_QUEEN]},
                            .best = seating,
                            .limit = limit};
    prepare(&search, cards);
    fill_from(&search, 0, 0);
    return search.found;
}

static bool should_swap_sides(const struct chess_seating *seating)
{
    const struct chess_card *king = seating->cards[SIDE_KING][PIECE_ROYAL];
    const struct chess_card *queen = seating->cards[SIDE_QUEEN][PIECE_ROYAL];
    if (!king || !queen)
        return queen != NULL;
    int claim =
        (queen->tagged_king - queen->tagged_queen) - (king->tagged_king - king->tagged_queen);
    return claim ? claim > 0 : queen->line < king->line;
}

void chess_seating_choose_sides(struct chess_seating *seating)
{
    if (!should_swap_sides(seating))
        return;
    struct chess_seating old = *seating;
    for (int side = 0; side < SIDES; side++) {
        seating->colours[side] = old.colours[!side];
        for (int piece = 0; piece < PIECE_WIZARD; piece++) {
            seating->cards[side][piece] = old.cards[!side][piece];
            seating->copies[side][piece] = old.copies[!side][piece];
        }
    }
}

void chess_seating_explain(const struct chess_seating *seating, const char *combat_abilities,
                           struct finding_list *findings)
{
    for (int index = 0; index < SEATS; index++) {
        struct chess_seat seat = seat_at(seating, index);
        seat.combat_abilities = combat_abilities;
        const struct chess_card *card = seating->cards[seat.side][seat.piece];
        chess_piece_judge(&seat, card, findings);
        chess_piece_judge_copies(&seat, card, seating->copies[seat.side][seat.piece], findings);
        chess_piece_judge_rank(&seat, card, lesser_of(seating, &seat), findings);
    }
}
