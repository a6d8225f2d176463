#include "rules/planar/stock.h"

#include "base/name.h"
#include "base/words.h"
#include "data/imported.h"
#include "rules/house.h"

enum { SMALLEST_GOOD_ENCHANTMENT_DECK = 40 };

static struct card card_of_entry(const struct entry *entry)
{
    static const int types[] = {[ENTRY_PLANE] = CARD_PLANE,
                                [ENTRY_PHENOMENON] = CARD_PHENOMENON,
                                [ENTRY_ENCHANTMENT] = CARD_ENCHANTMENT,
                                [ENTRY_SORCERY] = CARD_SORCERY};
    return (struct card){.name = entry->name, .type = types[entry->kind]};
}

static bool belongs_in(const struct entry *entry, enum deck deck)
{
    struct card card = card_of_entry(entry);
    return deck_of(&card) == deck;
}

static int add_card(struct state *state, struct card card)
{
    *VEC_ADD(&state->cards) = card;
    deck_put_away(state, state->cards.count);
    return state->cards.count;
}

/* The game keeps an imported card's text, so that it opens where the import is missing. */
static bool import_card(struct rules *rules, enum deck deck, const char *name, struct card *card)
{
    struct arena arena = {0};
    struct entry entry = {0};
    bool found = imported_playable(name, &arena, &entry) && belongs_in(&entry, deck);
    if (found) {
        *card = card_of_entry(&entry);
        card->name = pool_string(rules->pool, entry.name);
        card->text = pool_string(rules->pool, entry.text);
        card->chaos = pool_string(rules->pool, entry.chaos);
    }
    arena_free(&arena);
    return found;
}

int stock_add(struct rules *rules, enum deck deck, const char *name, bool *known)
{
    const struct entry *entry = content_card(rules->content, name);
    struct card card = {.name = pool_string(rules->pool, name),
                        .type = deck == DECK_PLANAR ? CARD_PLANE : CARD_ENCHANTMENT};
    *known = entry && belongs_in(entry, deck);
    if (*known)
        card = card_of_entry(entry);
    else
        *known = import_card(rules, deck, name, &card);
    return add_card(rules->state, card);
}

static struct nearest nearest_cards(const struct content *content, enum deck deck, const char *name)
{
    struct nearest nearest = {.typed = name};
    for (int i = 0; i < content->cards.count; i++)
        if (belongs_in(content->cards.at[i], deck))
            nearest_consider(&nearest, content->cards.at[i]->name);
    return nearest;
}

static const char *noun(enum deck deck)
{
    return deck == DECK_PLANAR ? "plane" : "enchantment";
}

static void warn_unknown(struct rules *rules, enum deck deck, const char *name)
{
    struct nearest nearest = nearest_cards(rules->content, deck, name);
    rules_log(rules, LOG_WARNING, 0, "\"%s\" is not known, and is played as an ordinary %s%s%s",
              name, noun(deck), nearest.count ? "; " : "", nearest_hint(&nearest, "").text);
}

int stock_admit(struct rules *rules, enum deck deck, const char *name)
{
    if (!*name)
        return rules_refuse(rules, "the name is empty; give the %s's name", noun(deck));
    int card = deck_find(rules->state, deck, name);
    bool known = true;
    if (!card)
        card = stock_add(rules, deck, name, &known);
    if (known)
        return card;
    struct nearest nearest = nearest_cards(rules->content, deck, name);
    if (!nearest.count)
        warn_unknown(rules, deck, name);
    else if (!rules_forbid(rules,
                           "no %s is called \"%s\"; %s Force the command to play it as written",
                           noun(deck), name, nearest_hint(&nearest, "").text))
        return 0;
    return card;
}

static bool is_in_sets(const struct entry *entry, const string_list *sets)
{
    const struct node *printed_in = node_get(entry->node, "sets");
    for (int i = 0; i < sets->count; i++) {
        if (name_equal(sets->at[i], "all"))
            return true;
        for (int j = 0; j < node_length(printed_in); j++)
            if (name_equal(sets->at[i], node_item(printed_in, j)->text))
                return true;
    }
    return !printed_in;
}

static void add_known_cards(struct rules *rules, enum deck deck)
{
    struct arena arena = {0};
    string_list sets = {0};
    words_split_commas(house_value(rules->state, "sets"), &arena, &sets);
    bool sorceries = house_is(rules->state, "sorceries", "yes") || deck_is_real(rules->state);
    for (int i = 0; i < rules->content->cards.count; i++) {
        const struct entry *entry = rules->content->cards.at[i];
        if (belongs_in(entry, deck) && (sorceries || entry->kind != ENTRY_SORCERY) &&
            (deck != DECK_PLANAR || is_in_sets(entry, &sets)))
            add_card(rules->state, card_of_entry(entry));
    }
    VEC_FREE(&sets);
    arena_free(&arena);
}

static void add_listed_cards(struct rules *rules, enum deck deck, const string_list *names)
{
    const char *doubled = NULL;
    for (int i = 0; i < names->count; i++) {
        int twin = deck_find(rules->state, deck, names->at[i]);
        bool known = true;
        if (twin)
            doubled =
                state_card(rules->state, add_card(rules->state, *state_card(rules->state, twin)))
                    ->name;
        else if (*names->at[i])
            stock_add(rules, deck, names->at[i], &known);
        if (!known)
            warn_unknown(rules, deck, names->at[i]);
    }
    if (deck == DECK_ENCHANTMENTS && doubled)
        rules_log(rules, LOG_WARNING, 0,
                  "the enchantment deck has duplicates, such as %s; one of each is advised",
                  doubled);
    if (deck == DECK_ENCHANTMENTS && names->count < SMALLEST_GOOD_ENCHANTMENT_DECK)
        rules_log(rules, LOG_WARNING, 0,
                  "the enchantment deck has %d card%s; 40 or more are advised", names->count,
                  string_plural(names->count));
}

void stock_deck(struct rules *rules, enum deck deck, const string_list *names)
{
    if (names)
        add_listed_cards(rules, deck, names);
    else
        add_known_cards(rules, deck);
    if (!deck_count(rules->state, deck))
        rules_log(rules, LOG_WARNING, 0, "the %s deck is empty", noun(deck));
    if (house_is(rules->state, "shuffle", "yes"))
        deck_shuffle(rules, deck);
}
