/* Reads what a variant's file declares into its record. */
#include "base/name.h"
#include "data/content/reading.h"

enum { MOST_DECK_CARDS = 10000 };

/* Room for an item for each of the node's, and a zeroed one. */
static void *list_for(const struct reading *reading, const struct node *node, size_t size)
{
    return arena_alloc(&reading->content->arena, (size_t)(node ? node->count + 1 : 1) * size);
}

/* A map of texts, unless the key is missing. */
static bool expect_texts(const struct reading *reading, const struct node *map)
{
    bool sound = !map || node_expect(map, NODE_MAP, reading->error);
    for (int i = 0; sound && map && i < map->count; i++)
        sound = node_expect(&map->items[i], NODE_TEXT, reading->error);
    return sound;
}

static bool read_house_option(const struct reading *reading, const struct node *map,
                              struct house_option *option)
{
    static const char *const keys[] = {"text", "choices", NULL};
    if (!reading_expect_keys(reading, map, keys) || !reading_text(reading, map, "text"))
        return false;
    const struct node *listed = node_require(map, "choices", NODE_MAP, reading->error);
    if (!listed || !expect_texts(reading, listed))
        return false;
    struct house_choice *choices = list_for(reading, listed, sizeof *choices);
    for (int i = 0; i < listed->count; i++)
        choices[i] = (struct house_choice){listed->items[i].key, listed->items[i].text};
    *option = (struct house_option){map->key, node_get_text(map, "text"), choices};
    return true;
}

static bool read_types(const struct reading *reading, const struct node *map, struct deck *deck)
{
    static const char *const turnings[] = {"stays", "replaces", "resolves", NULL};
    const struct node *listed = node_require(map, "types", NODE_MAP, reading->error);
    if (!listed || !expect_texts(reading, listed))
        return false;
    struct card_type *types = list_for(reading, listed, sizeof *types);
    for (int i = 0; i < listed->count; i++) {
        int turning = name_index(listed->items[i].text, turnings);
        if (turning < 0)
            return node_error(&listed->items[i], reading->error,
                              "a card that turns up does one of three things; write stays, "
                              "replaces or resolves");
        types[i] = (struct card_type){listed->items[i].key, (enum turning)turning};
    }
    deck->types = types;
    return true;
}

static bool read_limit(const struct reading *reading, const struct node *limit, int *number)
{
    return !limit || node_expect_number(limit, 0, MOST_DECK_CARDS, number, reading->error);
}

static bool read_deck(const struct reading *reading, const struct node *map, struct deck *deck,
                      entry_list *cards)
{
    static const char *const keys[] = {"title",      "heading", "types", "fewest", "copies",
                                       "reshuffles", "json",    "list",  NULL};
    const struct node *reshuffles = node_get(map, "reshuffles");
    *deck = (struct deck){.name = map->key,
                          .title = arena_format(&reading->content->arena, "deck of %s", map->key),
                          .heading = map->key,
                          .reshuffles = node_truth(reshuffles, false)};
    return reading_expect_keys(reading, map, keys) && read_types(reading, map, deck) &&
           reading_optional_text(reading, map, "title", &deck->title) &&
           reading_optional_text(reading, map, "heading", &deck->heading) &&
           reading_optional_text(reading, map, "json", &deck->json_key) &&
           read_limit(reading, node_get(map, "fewest"), &deck->fewest) &&
           read_limit(reading, node_get(map, "copies"), &deck->most_copies) &&
           (!reshuffles || node_expect_truth(reshuffles, reading->error)) &&
           (!node_get(map, "list") || reading_cards(reading, map, cards));
}

bool reading_declarations(const struct reading *reading, struct variant *variant, entry_list *cards)
{
    const struct node *rules = node_get(reading->root, "house-rules");
    const struct node *decks = node_get(reading->root, "decks");
    const struct node *rivals = node_get(reading->root, "conflicts");
    struct house_option *options = list_for(reading, rules, sizeof *options);
    struct deck *declared = list_for(reading, decks, sizeof *declared);
    struct conflict *conflicts = list_for(reading, rivals, sizeof *conflicts);
    bool sound = (!rules || node_expect(rules, NODE_MAP, reading->error)) &&
                 (!decks || node_expect(decks, NODE_MAP, reading->error)) &&
                 expect_texts(reading, rivals);
    for (int i = 0; sound && rules && i < rules->count; i++)
        sound = read_house_option(reading, &rules->items[i], &options[i]);
    for (int i = 0; sound && decks && i < decks->count; i++)
        sound = read_deck(reading, &decks->items[i], &declared[i], cards);
    for (int i = 0; sound && rivals && i < rivals->count; i++)
        conflicts[i] = (struct conflict){rivals->items[i].key, rivals->items[i].text};
    variant->house_options = options;
    variant->decks = declared;
    variant->conflicts = conflicts;
    return sound;
}
