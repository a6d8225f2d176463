#include "rules/decks/deck.h"

#include "rules/decks/stock.h"
#include "rules/engine/ask.h"
#include "rules/engine/chance.h"
#include "rules/script/script.h"
#include "rules/table/effect.h"
#include "rules/table/house.h"

static const char *const unnamed[] = {
    [DECK_PLANAR] = "Unnamed plane", [DECK_ENCHANTMENTS] = "Unnamed enchantment"};

enum deck deck_of(const struct card *card)
{
    return card->type == CARD_PLANE || card->type == CARD_PHENOMENON ? DECK_PLANAR
                                                                     : DECK_ENCHANTMENTS;
}

const char *deck_name(enum deck deck)
{
    return deck == DECK_PLANAR ? "planar deck" : "enchantment deck";
}

bool deck_is_real(const struct state *state)
{
    return house_is(state, "decks", "real");
}

struct placing {
    int order;
    int number;
};

static int compare_placings(const void *a, const void *b)
{
    int first = ((const struct placing *)a)->order;
    int second = ((const struct placing *)b)->order;
    return (first > second) - (first < second);
}

void deck_list(const struct state *state, enum deck deck, enum card_zone zone, int owner,
               card_list *cards)
{
    VEC(struct placing) placings = {0};
    for (int i = 0; i < state->cards.count; i++) {
        const struct card *card = &state->cards.at[i];
        if (card->zone == (int)zone && deck_of(card) == deck && (!owner || card->owner == owner))
            *VEC_ADD(&placings) = (struct placing){card->order, i + 1};
    }
    if (placings.at)
        qsort(placings.at, (size_t)placings.count, sizeof *placings.at, compare_placings);
    VEC_EACH (const struct placing, placing, &placings)
        *VEC_ADD(cards) = placing->number;
    VEC_FREE(&placings);
}

int deck_count(const struct state *state, enum deck deck)
{
    int count = 0;
    VEC_EACH (const struct card, card, &state->cards)
        count += card->zone == ZONE_DECK && deck_of(card) == deck;
    return count;
}

bool deck_has_type(const struct state *state, enum card_type type)
{
    VEC_EACH (const struct card, card, &state->cards)
        if (card->zone == ZONE_DECK && card->type == (int)type)
            return true;
    return false;
}

int deck_find(const struct state *state, enum deck deck, const char *name)
{
    const struct card *found = NULL;
    VEC_EACH (const struct card, card, &state->cards)
        if (card->zone == ZONE_DECK && deck_of(card) == deck && name_equal(card->name, name) &&
            (!found || card->order < found->order))
            found = card;
    return found ? (int)(found - state->cards.at) + 1 : 0;
}

const struct entry *deck_entry(const struct content *content, const struct card *card)
{
    return content_card(content, card->name);
}

const char *deck_text(const struct content *content, const struct card *card)
{
    const struct entry *entry = deck_entry(content, card);
    const char *text = entry ? entry->text : card->text;
    return text ? text : "";
}

const char *deck_chaos_text(const struct content *content, const struct card *card)
{
    const struct entry *entry = deck_entry(content, card);
    const char *text = entry ? entry->chaos : card->chaos;
    return text ? text : "";
}

void deck_put_away(struct state *state, int number)
{
    struct card *card = state_card(state, number);
    if (!card)
        return;
    card->order = state->last_order = rules_clamp(state->last_order + 1LL);
    if (card->owner)
        card->zone = state_is_living(state, card->owner) ? ZONE_POOL : ZONE_GONE;
    else
        card->zone = ZONE_DECK;
}

void deck_put_on_top(struct state *state, int number)
{
    /* Swapping orders upwards keeps every order positive and distinct. */
    struct card *moved = state_card(state, number);
    card_list cards = {0};
    deck_list(state, deck_of(moved), ZONE_DECK, 0, &cards);
    for (int i = cards.count - 1; i >= 0; i--) {
        struct card *above = state_card(state, cards.at[i]);
        if (above->order < moved->order) {
            int order = above->order;
            above->order = moved->order;
            moved->order = order;
        }
    }
    VEC_FREE(&cards);
}

void deck_jumble(struct rules *rules, int *cards, int count)
{
    if (house_is(rules->state, "shuffle", "yes"))
        chance_shuffle(rules, STREAM_SHUFFLE, cards, count);
    for (int i = 0; i < count; i++)
        deck_put_away(rules->state, cards[i]);
}

void deck_shuffle(struct rules *rules, enum deck deck)
{
    card_list cards = {0};
    deck_list(rules->state, deck, ZONE_DECK, 0, &cards);
    chance_shuffle(rules, STREAM_SHUFFLE, cards.at, cards.count);
    VEC_EACH (const int, card, &cards)
        deck_put_away(rules->state, *card);
    VEC_FREE(&cards);
}

void deck_offer(struct rules *rules, int number)
{
    const struct card *card = state_card(rules->state, number);
    const char *chaos = deck_chaos_text(rules->content, card);
    struct choice *choice = ask_offer(rules, number, card->name);
    choice->player = card->owner;
    choice->detail = arena_format(&rules->prompt.arena, "%s%s%s", deck_text(rules->content, card),
                                  *chaos ? " Chaos: " : "", chaos);
}

static bool is_drawn(const struct draw *draw, int card)
{
    for (int i = 0; i < draw->count; i++)
        if (draw->cards[i] == card)
            return true;
    return false;
}

/* An unnamed card is 0 for now. They are offered as listed, which gives no order away. */
static bool ask_for_card(struct rules *rules, enum deck deck, bool planes, const struct draw *draw,
                         int *named)
{
    ask_begin(rules, QUESTION_CARD, rules->state->active,
              planes ? "Turn over the %s until a plane comes up. Which is it?"
                     : "Turn over the top card of the %s. What is it?",
              deck_name(deck));
    rules->prompt.card_type = deck == DECK_PLANAR ? CARD_PLANE : CARD_ENCHANTMENT;
    for (int number = 1; number <= rules->state->cards.count; number++) {
        const struct card *card = state_card(rules->state, number);
        if (card->zone == ZONE_DECK && deck_of(card) == deck && !is_drawn(draw, number) &&
            !string_equal(card->name, unnamed[deck]))
            deck_offer(rules, number);
    }
    ask_offer_none(rules, "leave it unnamed");
    ask_default(rules, 0);
    return ask_answer(rules, named);
}

static int spare_unnamed_card(struct rules *rules, enum deck deck, const struct draw *draw)
{
    for (int number = 1; number <= rules->state->cards.count; number++) {
        const struct card *card = state_card(rules->state, number);
        if (card->zone == ZONE_DECK && string_equal(card->name, unnamed[deck]) &&
            !is_drawn(draw, number))
            return number;
    }
    bool known;
    return stock_add(rules, deck, unnamed[deck], &known);
}

static bool draw_real_cards(struct rules *rules, enum deck deck, int wanted, bool planes,
                            struct draw *draw)
{
    for (int number = 0; wanted > 0 && draw->count < MOST_DRAWN;) {
        if (!ask_for_card(rules, deck, planes, draw, &number))
            return false;
        draw->cards[draw->count++] = number;
        wanted -= !planes || !number || state_card(rules->state, number)->type == CARD_PLANE;
    }
    for (int i = 0; i < draw->count; i++)
        if (!draw->cards[i])
            draw->cards[i] = spare_unnamed_card(rules, deck, draw);
    return true;
}

bool deck_draw(struct rules *rules, enum deck deck, int wanted, bool planes, struct draw *draw)
{
    *draw = (struct draw){0};
    if (deck_is_real(rules->state))
        return draw_real_cards(rules, deck, wanted, planes, draw);
    card_list top = {0};
    deck_list(rules->state, deck, ZONE_DECK, 0, &top);
    for (int i = 0; wanted > 0 && i < top.count && i < MOST_DRAWN; i++) {
        draw->cards[draw->count++] = top.at[i];
        wanted -= !planes || state_card(rules->state, top.at[i])->type == CARD_PLANE;
    }
    VEC_FREE(&top);
    return true;
}

int deck_turn_up(struct rules *rules, int number)
{
    struct card *card = state_card(rules->state, number);
    const struct entry *entry = deck_entry(rules->content, card);
    card->zone = ZONE_FACE_UP;
    return effect_begin(
        rules,
        (struct effect){.kind = deck_of(card) == DECK_PLANAR ? EFFECT_PLANE : EFFECT_ENCHANTMENT,
                        .name = card->name,
                        .entry = entry ? entry->key : NULL,
                        .card = number});
}

void deck_show(struct rules *rules, int card, enum spot_kind kind, const char *caption)
{
    struct spotlight spot = {.kind = (int)kind,
                             .number = card,
                             .player = seats_controller(rules->state),
                             .caption = pool_string(rules->pool, caption)};
    rules_spotlight(rules, spot, 0);
}

void deck_resolve(struct rules *rules, int number)
{
    const struct card *card = state_card(rules->state, number);
    const struct entry *entry = deck_entry(rules->content, card);
    deck_show(rules, number, SPOT_CARD, card->type == CARD_SORCERY ? "sorcery" : "phenomenon");
    if (*deck_text(rules->content, card))
        effect_remind(rules, card->name, deck_text(rules->content, card));
    if (entry)
        script_start(rules, entry, seats_controller(rules->state), NULL);
}
