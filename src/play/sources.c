#include "play/sources.h"

#include "base/file.h"
#include "data/lists/decklist.h"
#include "data/paths.h"
#include "rules/script/check.h"

#include <sys/stat.h>

enum { MOST_CARDS_IN_A_DECK = 10000 };

static bool add_shipped(struct content *content, const string_list *variants, struct error *error)
{
    string_list names = {0};
    for (int i = 0; i < variants->count; i++)
        *VEC_ADD(&names) = variants->at[i];
    *VEC_ADD(&names) = NULL;
    bool done = content_add_shipped(content, names.at, error);
    VEC_FREE(&names);
    return done;
}

bool sources_load(struct content *content, const struct session_plan *plan,
                  const struct warnings *warnings, struct error *error)
{
    if (!add_shipped(content, &plan->setup.variants, error) ||
        (!plan->shipped_only && !content_add_users(content, warnings, error)))
        return false;
    for (int i = 0; i < plan->chart_files.count; i++)
        if (!content_add_file(content, plan->chart_files.at[i], warnings, error))
            return false;
    return check_content(content, error);
}

static bool add_cards(const struct decklist *list, struct arena *arena, string_list *names,
                      const struct warnings *warnings, struct error *error)
{
    VEC_EACH (const struct deck_entry, entry, &list->entries) {
        if (entry->section != DECK_MAIN) {
            warn_at(warnings, list->file, entry->line, 1,
                    "%s is not in the main deck, and is left out; move it there to play it",
                    entry->name);
            continue;
        }
        if (entry->count > MOST_CARDS_IN_A_DECK - names->count)
            return error_at(error, list->file, entry->line, 1,
                            "the deck is over the limit of 10,000 cards; shorten it");
        const char *name = arena_string(arena, entry->name);
        for (int i = 0; i < entry->count; i++)
            *VEC_ADD(names) = name;
    }
    return true;
}

bool sources_read_deck(const char *path, struct arena *arena, string_list *names,
                       const struct warnings *warnings, struct error *error)
{
    struct decklist list = {0};
    bool done = decklist_read(path, &list, warnings, error) &&
                add_cards(&list, arena, names, warnings, error);
    decklist_free(&list);
    return done;
}

static bool add_stand_in(struct content *content, const struct source *pin)
{
    char *path = pin->shipped ? paths_shipped(pin->file) : mem_copy_string(pin->file);
    struct stat status;
    struct text text = {0};
    struct error error;
    bool done = stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                file_read_text(path, &text, &error) &&
                content_add_source(
                    content, &(struct source){pin->file, text.chars, text.length, pin->shipped},
                    false, NULL, &error);
    text_free(&text);
    free(path);
    return done;
}

struct losses {
    struct text replaced;
    struct text missing;
    bool needs_checking;
};

static void add_pins(struct content *content, const struct transcript_scan *scan, bool shipped_only,
                     struct losses *losses)
{
    VEC_EACH (const struct source, pin, &scan->pins) {
        struct error error;
        if (pin->text && content_add_source(content, pin, true, NULL, &error))
            continue;
        bool stood_in = (pin->shipped || !shipped_only) && add_stand_in(content, pin);
        struct text *names = stood_in ? &losses->replaced : &losses->missing;
        text_separate(names, ", ");
        text_add_format(names, "\"%s\"", pin->file);
        losses->needs_checking |= stood_in && !pin->shipped;
    }
}

static void add_sentence(struct text *notice, struct text *names, const char *consequence)
{
    if (names->length) {
        text_separate(notice, " ");
        text_add_format(notice, "The game's copy of %s was damaged, %s.", names->chars,
                        consequence);
    }
    text_free(names);
}

bool sources_restore(struct content *content, const struct transcript_scan *scan,
                     struct text *notice)
{
    struct losses losses = {0};
    struct error error;
    add_pins(content, scan, false, &losses);
    if (losses.needs_checking && !check_content(content, &error)) {
        content_free(content);
        *content = (struct content){0};
        text_truncate(&losses.replaced, 0);
        text_truncate(&losses.missing, 0);
        add_pins(content, scan, true, &losses);
    }
    bool is_whole = !losses.replaced.length && !losses.missing.length;
    add_sentence(notice, &losses.replaced, "so the installed one stands in");
    add_sentence(notice, &losses.missing, "and the game goes on without it");
    return is_whole;
}
