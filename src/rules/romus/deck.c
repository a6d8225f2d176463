#include "rules/romus/deck.h"

#include "base/pool.h"
#include "data/card.h"

static const char *limited_as(const struct deck_entry *entry)
{
    static const char *const tags[] = {"Singular", "Dual"};
    for (int i = 0; i < COUNT_OF(tags); i++)
        if (decklist_has_tag(entry, tags[i]))
            return tags[i];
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
