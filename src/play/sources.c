#include "play/sources.h"

#include "base/file.h"
#include "base/name.h"
#include "data/content/load.h"
#include "data/lists/decklist.h"
#include "data/paths.h"
#include "rules/engine/variants.h"
#include "rules/script/check.h"
#include "rules/table/house.h"

#include <sys/stat.h>

enum { MOST_CARDS_IN_A_DECK = 10000 };

/* A shipped file is named after its variant or its deck. */
static bool add_shipped(struct content *content, const string_list *variants, struct error *error)
{
    string_list names = {0};
    VEC_EACH (const char *, name, variants) {
        const struct variant *variant = variants_named(NULL, *name);
        *VEC_ADD(&names) = *name;
        for (const struct deck *deck = variant ? variant->decks : NULL; deck && deck->name; deck++)
            *VEC_ADD(&names) = deck->name;
    }
    *VEC_ADD(&names) = NULL;
    bool done = content_add_shipped(content, names.at, error);
    VEC_FREE(&names);
    return done;
}

static bool is_listed(const string_list *names, const char *name)
{
    VEC_EACH (const char *, listed, names)
        if (name_equal(*listed, name))
            return true;
    return false;
}

/* Going by what its first line says it holds. A chart is needed if it stands in for a shipped one.
 */
static bool is_needed(const char *path, const struct content *content, const struct setup *setup)
{
    enum { CHART, CARDS, VARIANT };
    static const char *const kinds[] = {"chart", "cards", "variant", NULL};
    struct text name = {0};
    int kind = yaml_peek(path, kinds, &name);
    bool needed = kind == VARIANT && is_listed(&setup->variants, text_string(&name));
    VEC_EACH (const char *, listed, &setup->variants) {
        const struct variant *variant = variants_named(content, *listed);
        needed |= kind == CARDS && variant && variant->decks && variant->decks->name;
        needed |= kind == CHART && variant && variant->rolls_on_charts &&
                  name_index(text_string(&name), variant->rolls_on_charts) >= 0;
    }
    text_free(&name);
    return needed;
}

static bool add_files(struct content *content, const string_list *paths,
                      const struct warnings *warnings, struct error *error)
{
    VEC_EACH (const char *, path, paths)
        if (!content_add_file(content, *path, warnings, error))
            return false;
    return true;
}

/* Takes the file that the error names off the list, with a warning, if the game can do without. */
static bool leave_out(string_list *paths, const struct content *content, const struct setup *setup,
                      const struct warnings *warnings, const struct error *error)
{
    for (int i = 0; i < paths->count; i++) {
        if (string_equal(paths->at[i], error->file) && !is_needed(error->file, content, setup)) {
            warn_at(warnings, error->file, error->line, error->column, "this file is left out: %s",
                    error->message);
            VEC_REMOVE(paths, i);
            return true;
        }
    }
    return false;
}

bool sources_load(struct content *content, const struct session_plan *plan, bool every_variant,
                  const struct warnings *warnings, struct error *error)
{
    char *folder = paths_config("charts");
    struct arena arena = {0};
    string_list own = {0};
    if (!plan->shipped_only)
        paths_list_yaml(folder, &arena, &own);
    bool done;
    for (const struct warnings *once = warnings;; once = NULL) {
        done = (every_variant ? content_add_shipped(content, NULL, error)
                              : add_shipped(content, &plan->setup.variants, error)) &&
               add_files(content, &own, once, error) &&
               add_files(content, &plan->chart_files, once, error) && check_content(content, error);
        if (done || !leave_out(&own, content, &plan->setup, warnings, error))
            break;
        content_free(content);
        *content = (struct content){0};
    }
    VEC_FREE(&own);
    arena_free(&arena);
    free(folder);
    return done;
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

bool sources_read_deck(struct deck_order *order, struct arena *arena,
                       const struct warnings *warnings, struct error *error)
{
    struct decklist list = {0};
    bool done = decklist_read(order->file, &list, warnings, error);
    if (done)
        decklist_narrow(&list, order->deck);
    done = done && add_cards(&list, arena, &order->names, warnings, error);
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
