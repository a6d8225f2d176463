/*
 * The game's cards and their two decks. A card is known by its place in state.cards from 1, and
 * is never removed; only its zone and order change.
 */
#ifndef RULES_DECKS_DECK_H
#define RULES_DECKS_DECK_H

#include "rules/engine/rules.h"

enum deck { DECK_PLANAR, DECK_ENCHANTMENTS };
enum { MOST_DRAWN = 64 };

typedef VEC(int) card_list;

enum deck deck_of(const struct card *card);
/* "planar deck" */
const char *deck_name(enum deck deck);
bool deck_is_real(const struct state *state);
/* Adds the cards of that deck in that zone, top first. With an owner, only theirs. */
void deck_list(const struct state *state, enum deck deck, enum card_zone zone, int owner,
               card_list *cards);
int deck_count(const struct state *state, enum deck deck);
bool deck_has_type(const struct state *state, enum card_type type);
/* The topmost card of that name in the deck, or 0. */
int deck_find(const struct state *state, enum deck deck, const char *name);

/* The card's entry, or NULL if the content lacks it; then the card itself may have the texts. */
const struct entry *deck_entry(const struct content *content, const struct card *card);
const char *deck_text(const struct content *content, const struct card *card) NEVER_NULL;
const char *deck_chaos_text(const struct content *content, const struct card *card) NEVER_NULL;

/* To the bottom of its deck, or back to its owner's pool. Takes 0. */
void deck_put_away(struct state *state, int number);
void deck_put_on_top(struct state *state, int number);
/* Puts the cards on the bottom in a random order. */
void deck_jumble(struct rules *rules, int *cards, int count);
void deck_shuffle(struct rules *rules, enum deck deck);

struct draw {
    int cards[MOST_DRAWN];
    int count;
};

/*
 * Looks at the top cards until so many cards, or planes, have been seen, and moves none. With real
 * decks it asks what they are, so false means that the step must return.
 */
bool deck_draw(struct rules *rules, enum deck deck, int wanted, bool planes, struct draw *draw);
/* Offers the card, with its text, as an answer. */
void deck_offer(struct rules *rules, int number);

/* Makes a plane, phenomenon or enchantment an effect, and gives its id. Nothing triggers. */
int deck_turn_up(struct rules *rules, int number);
void deck_show(struct rules *rules, int card, enum spot_kind kind, const char *caption);
/* Carries out a phenomenon or sorcery, and keeps its text in view for the turn. */
void deck_resolve(struct rules *rules, int number);

#endif
