/* A deck's card as Chess Magic sees it: by its front face, with its rules text already read. */
#ifndef DECKCHECK_CHESS_CARD_H
#define DECKCHECK_CHESS_CARD_H

#include "data/cards/card.h"
#include "deckcheck/chess/wording.h"

/* A set of colours has a bit for each of WUBRG, and a set of mana one more for colourless. */
enum { COLOURS = 5, ALL_COLOURS = (1 << COLOURS) - 1, COLOURLESS_MANA = 1 << COLOURS };

struct chess_colour_names {
    char text[64];
};

/* "white", "white and black", or "colourless" for none. */
struct chess_colour_names chess_colour_names(unsigned colours);

enum chess_class { CLASS_CREATURE, CLASS_LAND, CLASS_SPELL };

struct chess_card {
    struct oracle_card facts;
    const char *name;
    int count;
    int line;
    bool tagged_king, tagged_queen;
    enum chess_class class;
    unsigned colours;
    unsigned makes; /* mana */
    bool is_wall, is_vanilla, has_fixed_size;
    int power, toughness;
    bool fights;       /* has one of a Knight's combat abilities */
    bool taps;         /* has a tap ability */
    unsigned taps_for; /* the mana that its tap abilities make */
    /* The words relied on, or NULL. */
    const char *inflates, *taps_otherwise;
    string_list abilities; /* of every face; without reminder text, and with ~ for itself */
};

/* Fills in all that follows from the facts, with strings in the arena. */
void chess_card_read(struct chess_card *card, const struct chess_wording *wording,
                     struct arena *arena);
void chess_card_free(struct chess_card *card);
/* Matched words with the card's name back in place of ~, in the arena. */
const char *chess_card_quote(const struct chess_card *card, const char *words, struct arena *arena);

#endif
