#include "data/cards/imported.h"

#include "data/cards/store.h"

#include <string.h>

/* A later type is the more particular, as an ongoing scheme is. */
static const struct card_type *type_of(const struct card_face *face, const struct card_type *types)
{
    const struct card_type *found = NULL;
    for (; types->name; types++)
        found = card_face_is(face, types->name) ? types : found;
    return found;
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
static void split_abilities(const char *oracle, bool has_chaos, struct arena *arena,
                            struct entry *card)
{
    struct text standing = {0};
    struct text chaos = {0};
    for (const char *at = oracle; *at; at += *at == '\n') {
        size_t length = strcspn(at, "\n");
        char *ability = mem_copy_chars(at, length);
        bool is_chaos = has_chaos && (chaos.length || is_chaos_ability(ability));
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

bool imported_playable(const char *name, const struct card_type *types, struct arena *arena,
                       struct entry *card)
{
    struct store store = {0};
    struct arena scratch = {0};
    struct oracle_card found;
    const struct card_face *face =
        store_find(&store, name, &scratch, &found) ? card_face_named(&found, name) : NULL;
    const struct card_type *type = face ? type_of(face, types) : NULL;
    if (type) {
        card->type = type->name;
        card->name = arena_string(arena, face->name);
        split_abilities(face->text, type->has_chaos, arena, card);
    }
    arena_free(&scratch);
    store_close(&store);
    return type != NULL;
}
