#include "deckcheck/chess/pieces.h"

enum {
    ROYAL_LEAST_COST = 5,
    KNIGHT_MOST_SIZE = 6,
    PAWN_MOST_COST = 3,
    PAWN_MOST_SIZE = 3,
    VANILLA_PAWN_MOST_SIZE = 4,
    WIZARD_MOST_EACH = 4,
};

struct trial {
    const struct chess_seat *seat;
    const struct chess_card *card;
    struct finding_list *findings;
    int weight;
};

static const char *seat_name(const struct chess_seat *seat)
{
    static const char *const names[PIECES] = {"Pawn", "Knight", "King", "Bishop", "Rook", "Wizard"};
    return seat->piece == PIECE_ROYAL && seat->side == SIDE_QUEEN ? "Queen" : names[seat->piece];
}

static void broken(struct trial *trial, int weight, const char *format, ...) PRINTF_LIKE(3, 4);

static void broken(struct trial *trial, int weight, const char *format, ...)
{
    trial->weight += weight;
    if (!trial->findings)
        return;
    struct text text = {0};
    if (trial->seat->piece != PIECE_WIZARD)
        text_add_format(&text, "%s ", chess_colour_names(trial->seat->colour).text);
    text_add_format(&text, "%s: ", seat_name(trial->seat));
    if (trial->card)
        text_add_format(&text, "%s ", trial->card->name);
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&text, format, arguments);
    va_end(arguments);
    findings_add(trial->findings, FINDING_BROKEN, trial->card ? trial->card->line : 0, "%s",
                 text_string(&text));
    text_free(&text);
}

static bool has_fixed_size(struct trial *trial)
{
    const struct card_face *face = &trial->card->facts.faces[0];
    if (!trial->card->has_fixed_size)
        broken(trial, WEIGHT_RULE, "is %s/%s, which is %s", face->power, face->toughness,
               trial->seat->piece == PIECE_PAWN ? "inflatable" : "no fixed size to measure");
    return trial->card->has_fixed_size;
}

static void judge_total_size(struct trial *trial, int most)
{
    const struct chess_card *card = trial->card;
    if (has_fixed_size(trial) && card->power + card->toughness > most)
        broken(trial, WEIGHT_RULE, "is %d/%d, %d in all; power and toughness may total at most %d",
               card->power, card->toughness, card->power + card->toughness, most);
}

static void judge_pawn(struct trial *trial)
{
    const struct chess_card *card = trial->card;
    judge_total_size(trial, card->is_vanilla ? VANILLA_PAWN_MOST_SIZE : PAWN_MOST_SIZE);
    if (!card->is_vanilla && card->facts.mana_value > PAWN_MOST_COST)
        broken(trial, WEIGHT_RULE, "has mana value %d; a Pawn with abilities may cost at most %d",
               card->facts.mana_value, PAWN_MOST_COST);
    if (card->inflates)
        broken(trial, WEIGHT_RULE, "is inflatable, judging by the words \"%s\"", card->inflates);
    if (card->taps_otherwise)
        broken(trial, WEIGHT_RULE, "has the tap ability \"%s\"; a Pawn may tap only for mana",
               card->taps_otherwise);
    unsigned foreign = card->taps_for & ~trial->seat->deck_colours;
    if (foreign)
        broken(trial, WEIGHT_RULE, "taps for %s mana; a Pawn may tap only for the deck's colours",
               chess_colour_names(foreign).text);
}

static void judge_knight(struct trial *trial)
{
    judge_total_size(trial, KNIGHT_MOST_SIZE);
    if (!trial->card->fights)
        broken(trial, WEIGHT_RULE, "lacks a combat ability: %s", trial->seat->combat_abilities);
}

static void judge_royal(struct trial *trial)
{
    if (trial->card->facts.mana_value < ROYAL_LEAST_COST)
        broken(trial, WEIGHT_RULE, "has mana value %d; a %s needs %d or more",
               trial->card->facts.mana_value, seat_name(trial->seat), ROYAL_LEAST_COST);
}

static void judge_bishop(struct trial *trial)
{
    const struct chess_card *card = trial->card;
    if (has_fixed_size(trial) && card->power < card->toughness)
        broken(trial, WEIGHT_RULE, "is %d/%d; a Bishop's power must be at least its toughness",
               card->power, card->toughness);
}

static void judge_rook(struct trial *trial)
{
    if (!trial->card->is_wall)
        broken(trial, WEIGHT_RULE, "is not a Wall, which a Rook must be");
}

static void judge_wizard(struct trial *trial)
{
    const struct chess_card *card = trial->card;
    if (!card->taps)
        broken(trial, WEIGHT_RULE, "has no ability with tapping in its cost");
    if (has_fixed_size(trial) && max_int(card->power, card->toughness) > WIZARD_MOST_EACH)
        broken(trial, WEIGHT_RULE, "is %d/%d; a Wizard may be at most %d/%d", card->power,
               card->toughness, WIZARD_MOST_EACH, WIZARD_MOST_EACH);
}

static void judge_colour(struct trial *trial)
{
    const struct chess_seat *seat = trial->seat;
    unsigned colours = trial->card->colours;
    if (seat->piece == PIECE_WIZARD) {
        if (!colours || (colours & ~seat->deck_colours))
            broken(trial, WEIGHT_COLOUR, "is %s; the deck's colours are %s",
                   chess_colour_names(colours).text, chess_colour_names(seat->deck_colours).text);
    } else if (colours & (colours - 1)) {
        broken(trial, colours & seat->colour ? WEIGHT_RULE : WEIGHT_COLOUR,
               "is %s; only the Wizard may be a gold creature", chess_colour_names(colours).text);
    } else if (colours != seat->colour) {
        broken(trial, WEIGHT_COLOUR, "is %s; every piece on this side must be %s",
               chess_colour_names(colours).text, chess_colour_names(seat->colour).text);
    }
}

/* The rules bar a Wall from every other place, and are silent only about the Pawn. */
static void judge_wall(struct trial *trial)
{
    const struct chess_card *card = trial->card;
    const char *how =
        card_face_is(&card->facts.faces[0], "Wall") ? "" : " by having every creature type";
    if (trial->seat->piece == PIECE_PAWN)
        findings_add(trial->findings, FINDING_WARNING, card->line,
                     "%s Pawn: %s is a Wall%s, which the rules allow but some tables do not",
                     chess_colour_names(trial->seat->colour).text, card->name, how);
    else
        broken(trial, WEIGHT_RULE, "is a Wall%s, which a %s may not be", how,
               seat_name(trial->seat));
}

int chess_piece_judge(const struct chess_seat *seat, const struct chess_card *card,
                      struct finding_list *findings)
{
    static void (*const judges[PIECES])(struct trial *) = {
        judge_pawn, judge_knight, judge_royal, judge_bishop, judge_rook, judge_wizard};
    struct trial trial = {seat, card, findings, 0};
    if (!card) {
        int missing_pawns = seat->piece == PIECE_PAWN ? (PAWNS_A_SIDE - 1) * WEIGHT_RULE : 0;
        broken(&trial, WEIGHT_EMPTY + missing_pawns, "missing; no creature is left that fits");
        return trial.weight;
    }
    judge_colour(&trial);
    if (card->is_wall && seat->piece != PIECE_ROOK && seat->piece != PIECE_WIZARD)
        judge_wall(&trial);
    judges[seat->piece](&trial);
    return trial.weight;
}

int chess_piece_judge_copies(const struct chess_seat *seat, const struct chess_card *card,
                             int copies, struct finding_list *findings)
{
    struct trial trial = {seat, card, findings, 0};
    if (card && seat->piece == PIECE_PAWN && copies < PAWNS_A_SIDE)
        broken(&trial, (PAWNS_A_SIDE - copies) * WEIGHT_RULE,
               "has %d cop%s; a side needs %d Pawns that are all the same card", copies,
               copies == 1 ? "y" : "ies", PAWNS_A_SIDE);
    return trial.weight;
}

int chess_piece_judge_rank(const struct chess_seat *seat, const struct chess_card *card,
                           const struct chess_card *lesser, struct finding_list *findings)
{
    struct trial trial = {seat, card, findings, 0};
    if (card && lesser && card->has_fixed_size && lesser->has_fixed_size &&
        card->power <= lesser->power)
        broken(&trial, WEIGHT_RANK, "has power %d; it must be greater than the %d of its %s, %s",
               card->power, lesser->power, seat->piece == PIECE_BISHOP ? "Knight" : "Pawn",
               lesser->name);
    return trial.weight;
}
