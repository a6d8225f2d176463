#include "data/cards/imported.h"

#include "data/cards/store.h"

#include <string.h>

static bool kind_of(const struct card_face *face, enum entry_kind *kind)
{
    static const struct {
        const char *type;
        enum entry_kind kind;
    } playable[] = {{"Plane", ENTRY_PLANE},
                    {"Phenomenon", ENTRY_PHENOMENON},
                    {"Enchantment", ENTRY_ENCHANTMENT},
                    {"Sorcery", ENTRY_SORCERY}};
    for (int i = 0; i < COUNT_OF(playable); i++) {
        if (card_face_is(face, playable[i].type)) {
            *kind = playable[i].kind;
            return true;
        }
    }
    return false;
}

/* Today's wording and the older ones. An ability that merely causes chaos is not one. */
static bool is_chaos_ability(const char *ability)
{
    static const char *const triggers[] = {"whenever chaos ensues", "when chaos ensues",
                                           "whenever you roll {chaos}", "when you roll {chaos}"};
    for (int i = 0; i < COUNT_OF(triggers); i++)
        if (name_contains(ability, triggers[i]))
            return true;
    return false;
}

/* The chaos ability comes last on a plane, with any modes that it lists. */
static void split_abilities(const char *oracle, struct arena *arena, struct entry *card)
{
    struct text standing = {0};
    struct text chaos = {0};
    for (const char *at = oracle; *at; at += *at == '\n') {
        size_t length = strcspn(at, "\n");
        char *ability = mem_copy_chars(at, length);
        bool is_chaos = card->kind == ENTRY_PLANE && (chaos.length || is_chaos_ability(ability));
        struct text *part = is_chaos ? &chaos : &standing;
        text_separate(part, " ");
        text_add(part, ability);
        if (at[length] && length && strchr("abcdefghijklmnopqrstuvwxyz}", at[length - 1]))
            text_add_char(part, '.');
        free(ability);
        at += length;
    }
    card->text = arena_string(arena, text_string(&standing));
    card->chaos = chaos.length ? arena_string(arena, text_string(&chaos)) : NULL;
    text_free(&standing);
    text_free(&chaos);
}

bool imported_playable(const char *name, struct arena *arena, struct entry *card)
{
    struct store store = {0};
    struct arena scratch = {0};
    struct oracle_card found;
    const struct card_face *face =
        store_find(&store, name, &scratch, &found) ? card_face_named(&found, name) : NULL;
    bool playable = face && kind_of(face, &card->kind);
    if (playable) {
        card->name = arena_string(arena, face->name);
        split_abilities(face->text, arena, card);
    }
    arena_free(&scratch);
    store_close(&store);
    return playable;
}
