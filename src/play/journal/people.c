#include "play/journal/people.h"

#include "base/lookup.h"
#include "base/name.h"

/* Whatever has not been seen in so many games keeps its place by recency alone. */
enum { RECENT_GAMES = 30 };

struct census {
    regular_list *list;
    struct lookup places; /* by folded names */
    struct arena arena;
};

static void count(struct census *census, const char *first, const char *second, bool is_recent)
{
    struct text key = {0};
    name_fold(&key, first);
    text_add_char(&key, '\n');
    name_fold(&key, second ? second : "");
    int place = lookup_get(&census->places, key.chars);
    if (place < 0) {
        place = census->list->count;
        *VEC_ADD(census->list) = (struct regular){{first, second}};
        lookup_set(&census->places, arena_string(&census->arena, key.chars), place);
    }
    census->list->at[place].games += is_recent;
    text_free(&key);
}

/* By insertion, which keeps equals in order of recency. */
static void finish(struct census *census)
{
    struct regular *all = census->list->at;
    for (int i = 1; i < census->list->count; i++) {
        struct regular moved = all[i];
        int place = i;
        for (; place && all[place - 1].games < moved.games; place--)
            all[place] = all[place - 1];
        all[place] = moved;
    }
    lookup_free(&census->places);
    arena_free(&census->arena);
}

void people_list(const struct archive *archive, regular_list *people)
{
    struct census census = {people};
    for (int game = 0; game < archive->games.count; game++) {
        const struct summary *summary = &archive->games.at[game].summary;
        for (int i = 0; i < summary->count; i++)
            count(&census, summary->people[i].name, NULL, game < RECENT_GAMES);
    }
    finish(&census);
}

void people_list_decks(const struct archive *archive, const char *player, regular_list *decks)
{
    struct census census = {decks};
    int seen = 0;
    VEC_EACH (const struct saved_game, game, &archive->games) {
        for (int i = 0; i < game->summary.count; i++) {
            const struct showing *person = &game->summary.people[i];
            const string_list *deck = &person->commanders;
            if (deck->count && (!player || name_equal(person->name, player)))
                count(&census, deck->at[0], deck->count > 1 ? deck->at[1] : NULL,
                      seen++ < RECENT_GAMES);
        }
    }
    finish(&census);
}
