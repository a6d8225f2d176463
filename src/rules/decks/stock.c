#include "rules/decks/stock.h"

#include "base/name.h"
#include "base/words.h"
#include "data/cards/imported.h"
#include "rules/table/house.h"

enum { SMALLEST_GOOD_ENCHANTMENT_DECK = 40 };
/* After so many unknown names, a list is not worth a search of the imported cards for each. */
enum { MOST_UNKNOWN = 100 };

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

static int add_by_name(struct rules *rules, enum deck deck, const char *name, bool try_imports,
                       bool *known)
{
    const struct entry *entry = content_card(rules->content, name);
    struct card card = {.name = pool_string(rules->pool, name),
                        .type = deck == DECK_PLANAR ? CARD_PLANE : CARD_ENCHANTMENT};
    *known = entry && belongs_in(entry, deck);
    if (*known)
        card = card_of_entry(entry);
    else
        *known = try_imports && import_card(rules, deck, name, &card);
    return add_card(rules->state, card);
}

int stock_add(struct rules *rules, enum deck deck, const char *name, bool *known)
{
    return add_by_name(rules, deck, name, true, known);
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

/* Offers the codes of the entry's sets to nearest, and says whether one is the code typed. */
static bool is_in_set(const struct entry *entry, struct nearest *nearest)
{
    const struct node *sets = node_get(entry->node, "sets");
    for (int i = 0; i < node_length(sets); i++) {
        const char *code = node_item(sets, i)->text;
        if (name_equal(code, nearest->typed))
            return true;
        if (code)
            nearest_consider(nearest, code);
    }
    return false;
}

/* Marks the cards of that set, by their place in the content. */
static void mark_set(struct rules *rules, const char *code, bool *wanted)
{
    const entry_list *cards = &rules->content->cards;
    struct nearest nearest = {.typed = code};
    bool exists = false;
    for (int i = 0; i < cards->count; i++) {
        bool is_in = name_equal(code, "all") || is_in_set(cards->at[i], &nearest);
        exists |= is_in;
        wanted[i] |= is_in || !node_get(cards->at[i]->node, "sets");
    }
    if (!exists && cards->count)
        rules_refuse(rules, "no plane is in a set \"%s\"; %s", code,
                     nearest_hint(&nearest, "tableside(1) lists the codes").text);
}

static void add_known_cards(struct rules *rules, enum deck deck)
{
    const entry_list *cards = &rules->content->cards;
    bool *wanted = mem_zeroed((size_t)cards->count * sizeof *wanted);
    struct arena arena = {0};
    string_list sets = {0};
    words_split_commas(deck == DECK_PLANAR ? house_value(rules->state, "sets") : "all", &arena,
                       &sets);
    for (int i = 0; i < sets.count; i++)
        mark_set(rules, sets.at[i], wanted);
    bool sorceries = house_is(rules->state, "sorceries", "yes") || deck_is_real(rules->state);
    for (int i = 0; i < cards->count; i++)
        if (wanted[i] && belongs_in(cards->at[i], deck) &&
            (sorceries || cards->at[i]->kind != ENTRY_SORCERY))
            add_card(rules->state, card_of_entry(cards->at[i]));
    VEC_FREE(&sets);
    arena_free(&arena);
    free(wanted);
}

/* Gives the name of a card that is there twice, or NULL. */
static const char *add_names(struct rules *rules, enum deck deck, const string_list *names)
{
    struct lookup seen = {0};
    const char *doubled = NULL;
    int unknown = 0;
    for (int i = 0; i < names->count; i++) {
        struct text folded = {0};
        name_fold(&folded, names->at[i]);
        const char *key = rules_keep(rules, &folded);
        const struct card *twin = key ? state_card(rules->state, lookup_get(&seen, key)) : NULL;
        bool known = true;
        if (twin) {
            doubled = twin->name;
            add_card(rules->state, *twin);
        } else if (key) {
            lookup_set(&seen, key,
                       add_by_name(rules, deck, names->at[i], unknown < MOST_UNKNOWN, &known));
        }
        if (!known && unknown++ < MOST_UNKNOWN)
            warn_unknown(rules, deck, names->at[i]);
    }
    if (unknown > MOST_UNKNOWN)
        rules_log(rules, LOG_WARNING, 0, "%d more names are played as ordinary cards",
                  unknown - MOST_UNKNOWN);
    lookup_free(&seen);
    return doubled;
}

static void add_listed_cards(struct rules *rules, enum deck deck, const string_list *names)
{
    const char *doubled = add_names(rules, deck, names);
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
        rules_log(rules, LOG_WARNING, 0, "the %s is empty", deck_name(deck));
    if (house_is(rules->state, "shuffle", "yes"))
        deck_shuffle(rules, deck);
}
