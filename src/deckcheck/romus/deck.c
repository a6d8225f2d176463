#include "deckcheck/romus/deck.h"

#include "base/name.h"
#include "base/pool.h"
#include "data/cards/card.h"

#include <string.h>

/* "Dual", "Duals" and "Dual spells" all count, but a deck's dual lands are something else. */
static bool speaks_of(const char *tag, const char *kind)
{
    if (!name_starts_with(tag, kind) || name_starts_with(tag, "dual land"))
        return false;
    const char *rest = tag + strlen(kind);
    rest += *rest == 's' || *rest == 'S';
    return !*rest || *rest == ' ';
}

static const char *limited_as(const struct deck_entry *entry)
{
    static const char *const kinds[] = {"Singular", "Dual"};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        for (int j = 0; j < entry->tags.count; j++)
            if (speaks_of(entry->tags.at[j], kinds[i]))
                return kinds[i];
    return NULL;
}

/* For each entry, a pointer that its namesakes share; NULL for a card that is only considered. */
static string_list keys_of(const struct decklist *list, struct pool *pool)
{
    string_list keys = {0};
    VEC_EACH (const struct deck_entry, entry, &list->entries) {
        struct text key = {0};
        card_key(entry->name, &key);
        *VEC_ADD(&keys) =
            entry->section == DECK_MAYBE ? NULL : pool_string(pool, text_string(&key));
        text_free(&key);
    }
    return keys;
}

int romus_check_deck(const struct decklist *list, struct finding_list *findings)
{
    struct pool pool = {0};
    string_list keys = keys_of(list, &pool);
    int limited = 0;
    for (int i = 0; i < keys.count; i++) {
        const struct deck_entry *entry = &list->entries.at[i];
        const char *key = keys.at[i];
        const char *kind = key ? limited_as(entry) : NULL;
        if (!kind)
            continue;
        limited++;
        int copies[DECK_MAYBE] = {0};
        for (int j = 0; j < keys.count; j++) {
            if (keys.at[j] == key) {
                copies[list->entries.at[j].section] += list->entries.at[j].count;
                keys.at[j] = NULL;
            }
        }
        int total = copies[DECK_MAIN] + copies[DECK_SIDEBOARD];
        if (total > 1)
            findings_add(findings, FINDING_BROKEN, entry->line,
                         "%s has %d copies, %d in the deck and %d in the sideboard; a %s card is "
                         "limited to 1",
                         entry->name, total, copies[DECK_MAIN], copies[DECK_SIDEBOARD], kind);
    }
    if (!limited)
        findings_add(findings, FINDING_WARNING, 0,
                     "no card is tagged, so none is limited; mark them as in \"1 Name #Singular\" "
                     "or \"1 Name #Dual\"");
    VEC_FREE(&keys);
    pool_free(&pool);
    return limited;
}
