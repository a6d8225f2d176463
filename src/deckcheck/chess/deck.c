#include "deckcheck/chess/deck.h"

#include "deckcheck/chess/bans.h"

#include <limits.h>

enum { SPELLS = 18, LEAST_LANDS = 24, MOST_NONBASIC = 4, MOST_COPIES = 2 };

/* Either can cost a pass over the store. A legal deck has fewer than 50 different cards. */
enum { MOST_HINTS = 12, MOST_NAMES = 200 };

static void report_unknown(struct chess_deck *deck, const struct deck_entry *entry,
                           struct store *store)
{
    struct nearest nearest = {.typed = entry->name};
    if (deck->findings.list.count < MOST_HINTS)
        store_nearest(store, &deck->arena, &nearest);
    findings_add(&deck->findings, FINDING_UNKNOWN, entry->line, "unknown card \"%s\"; %s",
                 entry->name, nearest_hint(&nearest, "check its name, or import more cards").text);
}

static void add_card(struct chess_deck *deck, const struct deck_entry *entry,
                     const struct oracle_card *facts)
{
    int at = 0;
    while (at < deck->cards.count && !string_equal(deck->cards.at[at].facts.name, facts->name))
        at++;
    if (at == deck->cards.count)
        *VEC_ADD(&deck->cards) = (struct chess_card){.facts = *facts, .line = entry->line};
    struct chess_card *card = &deck->cards.at[at];
    card->count += entry->count;
    card->tagged_king |= decklist_has_tag(entry, "King");
    card->tagged_queen |= decklist_has_tag(entry, "Queen");
}

static bool check_length(const struct decklist *list, struct error *error)
{
    int names = 0;
    VEC_EACH (const struct deck_entry, entry, &list->entries)
        if (entry->section == DECK_MAIN && ++names > MOST_NAMES)
            return error_at(error, list->file, entry->line, 1,
                            "the list is over the limit of %d different cards for Chess Magic; "
                            "check that it is one deck",
                            MOST_NAMES);
    return true;
}

static bool look_up_cards(struct chess_deck *deck, const struct decklist *list, struct store *store)
{
    VEC_EACH (const struct deck_entry, entry, &list->entries) {
        struct oracle_card facts;
        if (entry->section != DECK_MAIN)
            continue;
        if (store_find(store, entry->name, &deck->arena, &facts))
            add_card(deck, entry, &facts);
        else
            report_unknown(deck, entry, store);
    }
    return !deck->findings.list.count;
}

static int count_class(const struct chess_deck *deck, enum chess_class class)
{
    int count = 0;
    VEC_EACH (const struct chess_card, card, &deck->cards)
        count += card->class == class ? card->count : 0;
    return count;
}

/* An artifact land will do, if the lands can spare it and the spells cannot. */
static bool may_be_artifact(const struct chess_deck *deck, const struct chess_card *card)
{
    if (card->class == CLASS_CREATURE || !card_face_is(&card->facts.faces[0], "Artifact"))
        return false;
    return card->class == CLASS_SPELL || (count_class(deck, CLASS_LAND) > LEAST_LANDS &&
                                          count_class(deck, CLASS_SPELL) <= SPELLS);
}

static int count_besides_artifact(const struct chess_deck *deck, enum chess_class class)
{
    return count_class(deck, class) - (deck->artifact && deck->artifact->class == class);
}

static bool is_of_colours(const struct chess_card *card, unsigned colours)
{
    return card->colours && !(card->colours & ~colours);
}

static unsigned foreign_mana(const struct chess_card *card, unsigned colours)
{
    return card->makes & ALL_COLOURS & ~colours;
}

/* Best is one that may be the Artifact, and could not be one of the spells. */
static const struct chess_card *choose_artifact(const struct chess_deck *deck, unsigned colours)
{
    const struct chess_card *best = NULL;
    int best_fit = -1;
    VEC_EACH (const struct chess_card, card, &deck->cards) {
        int fit = 2 * !is_of_colours(card, colours) + !foreign_mana(card, colours);
        if (fit > best_fit && may_be_artifact(deck, card)) {
            best = card;
            best_fit = fit;
        }
    }
    return best;
}

/* The weight of what is wrong with the colours of everything but the creatures. */
static int judge_colours(const struct chess_deck *deck, unsigned colours,
                         struct finding_list *findings)
{
    const struct chess_card *artifact = choose_artifact(deck, colours);
    int weight = 0;
    VEC_EACH (const struct chess_card, card, &deck->cards) {
        if ((card->class == CLASS_LAND || card == artifact) && foreign_mana(card, colours)) {
            weight += WEIGHT_COLOUR;
            findings_add(findings, FINDING_BROKEN, card->line,
                         "%s: %s makes %s mana; the deck's colours are %s",
                         card == artifact ? "Artifact" : "lands", card->name,
                         chess_colour_names(foreign_mana(card, colours)).text,
                         chess_colour_names(colours).text);
        }
        int as_spells = card->class == CLASS_SPELL ? card->count - (card == artifact) : 0;
        if (as_spells && !is_of_colours(card, colours)) {
            weight += WEIGHT_COLOUR;
            findings_add(findings, FINDING_BROKEN, card->line,
                         "spells: %s is %s; apart from one Artifact, they must be of the deck's "
                         "colours, %s",
                         card->name, chess_colour_names(card->colours).text,
                         chess_colour_names(colours).text);
        }
    }
    return weight;
}

static bool seat_below(struct chess_deck *deck, int limit)
{
    bool found = false;
    for (int first = 0; first < COLOURS; first++) {
        for (int second = first + 1; second < COLOURS; second++) {
            unsigned colours[SIDES] = {1U << first, 1U << second};
            int rest = judge_colours(deck, colours[0] | colours[1], NULL);
            if (chess_seating_find(&deck->cards, colours, limit - rest, &deck->seating)) {
                limit = rest + deck->seating.weight;
                found = true;
            }
        }
    }
    return found;
}

static int count_seated(const struct chess_deck *deck, const struct chess_card *card)
{
    int seated = 0;
    for (int piece = 0; piece < PIECES; piece++)
        seated += chess_seating_copies(&deck->seating, card, (enum chess_piece)piece);
    return seated;
}

static void check_spare_creatures(struct chess_deck *deck)
{
    int creatures = count_class(deck, CLASS_CREATURE);
    const char *numbers =
        creatures == CHESS_CREATURES
            ? ""
            : arena_format(&deck->arena, "; the deck has %d creatures, and needs %d", creatures,
                           CHESS_CREATURES);
    VEC_EACH (const struct chess_card, card, &deck->cards) {
        int spare = card->count - count_seated(deck, card);
        if (card->class == CLASS_CREATURE && spare > 0)
            findings_add(&deck->findings, FINDING_BROKEN, card->line,
                         "creatures: no piece is left for %d %s%s", spare, card->name, numbers);
    }
}

static void check_copies(struct chess_deck *deck)
{
    VEC_EACH (const struct chess_card, card, &deck->cards) {
        int pawns = chess_seating_copies(&deck->seating, card, PIECE_PAWN);
        if (pawns && count_seated(deck, card) > PAWNS_A_SIDE)
            findings_add(&deck->findings, FINDING_BROKEN, card->line,
                         "copies: %s has %d copies; the limit is %d, even for a Pawn", card->name,
                         card->count, PAWNS_A_SIDE);
        else if (card->class != CLASS_LAND && card->count - pawns > MOST_COPIES)
            findings_add(&deck->findings, FINDING_BROKEN, card->line,
                         "copies: %s has %d copies; the limit is %d, Pawns and basic lands aside",
                         card->name, card->count, MOST_COPIES);
    }
}

static void check_spells(struct chess_deck *deck)
{
    deck->spells = count_besides_artifact(deck, CLASS_SPELL);
    if (!deck->artifact)
        findings_add(&deck->findings, FINDING_BROKEN, 0,
                     "Artifact: missing; the Queen needs an artifact that is no creature");
    if (deck->spells != SPELLS)
        findings_add(&deck->findings, FINDING_BROKEN, 0,
                     "spells: the deck has %d noncreature spells besides the Artifact; it needs %d",
                     deck->spells, SPELLS);
}

static void check_lands(struct chess_deck *deck)
{
    deck->lands = count_besides_artifact(deck, CLASS_LAND);
    if (deck->lands < LEAST_LANDS)
        findings_add(&deck->findings, FINDING_BROKEN, 0,
                     "lands: the deck has %d lands; it needs at least %d", deck->lands,
                     LEAST_LANDS);
    struct text names = {0};
    int nonbasic = 0;
    bool has_legend = false;
    VEC_EACH (const struct chess_card, card, &deck->cards) {
        if (card->class != CLASS_LAND || card_face_is(&card->facts.faces[0], "Basic"))
            continue;
        nonbasic++;
        has_legend |= card_face_is(&card->facts.faces[0], "Legendary");
        text_separate(&names, ", ");
        text_add(&names, card->name);
        if (card->count > 1)
            findings_add(&deck->findings, FINDING_BROKEN, card->line,
                         "lands: %s has %d copies; the limit for a nonbasic land is 1", card->name,
                         card->count);
    }
    if (nonbasic - has_legend > MOST_NONBASIC)
        findings_add(&deck->findings, FINDING_BROKEN, 0,
                     "lands: the deck has %d nonbasic lands (%s); the limit is %d, and one more "
                     "that is legendary",
                     nonbasic, text_string(&names), MOST_NONBASIC);
    text_free(&names);
}

static void check_sideboard(struct chess_deck *deck, const struct decklist *list)
{
    const struct deck_entry *first = NULL;
    int count = 0;
    VEC_EACH (const struct deck_entry, entry, &list->entries) {
        if (entry->section == DECK_SIDEBOARD) {
            first = first ? first : entry;
            count += entry->count;
        }
    }
    if (first)
        findings_add(&deck->findings, FINDING_BROKEN, first->line,
                     "sideboard: it has %d card%s, starting with %s; Chess Magic allows none%s",
                     count, string_plural(count), first->name,
                     list->guessed_sideboard
                         ? ", so if these belong to the deck, remove the blank line above them"
                         : "");
}

static void warn_of_doubtful_pawns(struct chess_deck *deck, const struct chess_wording *wording)
{
    VEC_EACH (const struct chess_card, card, &deck->cards) {
        if (card->inflates || !chess_seating_copies(&deck->seating, card, PIECE_PAWN))
            continue;
        const char *words = chess_phrases_find(&wording->boosting, &card->abilities, &deck->arena);
        if (words)
            findings_add(&deck->findings, FINDING_WARNING, card->line,
                         "%s is an inflatable Pawn if the words \"%s\" can apply to itself",
                         card->name, chess_card_quote(card, words, &deck->arena));
    }
}

static void check_construction(struct chess_deck *deck, const struct chess_wording *wording)
{
    VEC_EACH (struct chess_card, card, &deck->cards)
        chess_card_read(card, wording, &deck->arena);
    bool could_be_legal = count_class(deck, CLASS_CREATURE) == CHESS_CREATURES;
    deck->seated = (could_be_legal && seat_below(deck, 1)) || seat_below(deck, INT_MAX);
    chess_seating_choose_sides(&deck->seating);
    unsigned colours = deck->seating.colours[SIDE_KING] | deck->seating.colours[SIDE_QUEEN];
    deck->artifact = choose_artifact(deck, colours);
    chess_seating_explain(&deck->seating, wording->combat.name, &deck->findings);
    warn_of_doubtful_pawns(deck, wording);
    check_spare_creatures(deck);
    check_spells(deck);
    check_copies(deck);
    check_lands(deck);
    judge_colours(deck, colours, &deck->findings);
}

bool chess_deck_check(struct chess_deck *deck, const struct decklist *list, struct store *store,
                      const char *format, struct error *error)
{
    struct chess_wording wording = {0};
    bool done = check_length(list, error) && store_open(store, error) &&
                chess_wording_load(&wording, error);
    if (done && look_up_cards(deck, list, store)) {
        check_construction(deck, &wording);
        check_sideboard(deck, list);
        chess_bans_check_original(&deck->cards, &wording, &deck->findings);
        done = !format || chess_bans_check_format(&deck->cards, format, &deck->findings, error);
    }
    chess_wording_free(&wording);
    return done;
}

void chess_deck_free(struct chess_deck *deck)
{
    VEC_EACH (struct chess_card, card, &deck->cards)
        chess_card_free(card);
    VEC_FREE(&deck->cards);
    findings_free(&deck->findings);
    arena_free(&deck->arena);
}
