#include "base/name.h"
#include "data/content/reading.h"

static const char *const file_keys[] = {"cards", "format", "title", "list", NULL};
static const char *const card_keys[] = {"name",       "type", "sets",      "text", "chaos",
                                        "unsuitable", "help", "at-random", "do",   "counters",
                                        "rules",      "when", "due",       "uses", NULL};

/* In the order of enum entry_kind, from ENTRY_PLANE. */
static const char *const type_names[] = {"plane", "phenomenon", "enchantment", "sorcery", NULL};

static bool read_type(const struct reading *reading, struct entry *card)
{
    const char *type = reading_text(reading, card->node, "type");
    if (!type)
        return false;
    int place = name_index(type, type_names);
    if (place < 0)
        return node_error(node_get(card->node, "type"), reading->error,
                          "\"%.60s\" is no type of card; write plane, phenomenon, enchantment or "
                          "sorcery",
                          type);
    card->kind = (enum entry_kind)(ENTRY_PLANE + place);
    return true;
}

static bool forbid(const struct reading *reading, const struct entry *card, const char *key,
                   const char *advice)
{
    const struct node *member = node_get(card->node, key);
    return !member || node_key_error(member, reading->error, "\"%s\" does nothing on this %s; %s",
                                     key, type_names[card->kind - ENTRY_PLANE], advice);
}

static bool check_keys_suit_type(const struct reading *reading, const struct entry *card)
{
    static const char *const lasting_keys[] = {"counters", "rules", "when", "due", "uses"};
    if (card->kind != ENTRY_PLANE && !forbid(reading, card, "chaos", "only a plane has one"))
        return false;
    if (card->kind == ENTRY_PLANE || card->kind == ENTRY_ENCHANTMENT)
        return forbid(reading, card, "do", "put the steps under \"when:\" and \"arrive:\"");
    for (int i = 0; i < COUNT_OF(lasting_keys); i++)
        if (!forbid(reading, card, lasting_keys[i], "put it in an effect step under \"do:\""))
            return false;
    return true;
}

static const struct entry *read_card(const struct reading *reading, const struct node *map)
{
    struct entry *card = reading_entry(reading, map, card_keys, ENTRY_PLANE);
    if (!card || !read_type(reading, card) ||
        (reading->strict && !check_keys_suit_type(reading, card)) ||
        !reading_optional_text(reading, map, "chaos", &card->chaos) ||
        !reading_optional_text(reading, map, "unsuitable", &card->unsuitable))
        return NULL;
    card->key = arena_format(&reading->content->arena, "card/%s", card->name);
    return card;
}

static void add_card(const struct reading *reading, const struct entry *card, struct text *folded)
{
    struct content *content = reading->content;
    text_truncate(folded, 0);
    name_fold(folded, card->name);
    int place = lookup_get(&content->card_places, text_string(folded));
    if (place < 0) {
        lookup_set(&content->card_places, arena_string(&content->arena, text_string(folded)),
                   content->cards.count);
        *VEC_ADD(&content->cards) = card;
        return;
    }
    const struct node *earlier = content->cards.at[place]->node;
    if (earlier->file == card->node->file)
        warn_at(reading->warnings, card->node->file, card->node->line, card->node->column,
                "\"%.60s\" replaces the card of that name on line %d; rename or remove one",
                card->name, earlier->line);
    content->cards.at[place] = card;
}

bool reading_add_cards(const struct reading *reading, const struct node *root)
{
    if (!reading_expect_keys(reading, root, file_keys) || !reading_text(reading, root, "cards"))
        return false;
    const struct node *list = node_require(root, "list", NODE_LIST, reading->error);
    if (!list)
        return false;
    if (list->count > MOST_ENTRIES)
        return node_error(&list->items[MOST_ENTRIES], reading->error,
                          "the list is over the limit of 10,000 cards; split it");
    entry_list cards = {0};
    const struct entry *card;
    while (cards.count < list->count && (card = read_card(reading, &list->items[cards.count])))
        *VEC_ADD(&cards) = card;
    bool done = cards.count == list->count;
    struct text folded = {0};
    for (int i = 0; done && i < cards.count; i++)
        add_card(reading, cards.at[i], &folded);
    text_free(&folded);
    VEC_FREE(&cards);
    return done;
}
