/* One player's pool, chosen by search with each plane's text in view. */
#include "ui/overlays/overlays.h"

#include "base/name.h"
#include "base/words.h"
#include "ui/items.h"
#include "ui/overlays/picker.h"

struct builder {
    int player;
    string_list planes; /* home first */
    struct arena arena;
};

static int place_of(const struct builder *builder, const char *name)
{
    for (int i = 0; i < builder->planes.count; i++)
        if (name_equal(builder->planes.at[i], name))
            return i;
    return -1;
}

static void add_plane(struct picker *picker, const struct entry *plane)
{
    struct list *list = picker->list;
    struct item *item = items_add_card(list, plane);
    item->note = plane->unsuitable ? "unsuitable" : NULL;
    if (plane->unsuitable)
        item->detail =
            arena_format(&list->arena, "%s\nUnsuitable: %s", item->detail, plane->unsuitable);
    if (place_of(picker->context, plane->name) >= 0) {
        item->role = ROLE_GAIN;
        item->note = "chosen";
    }
}

static void fill(struct app *app, struct picker *picker)
{
    const entry_list *cards = &session_content(app->session)->cards;
    for (int i = 0; i < cards->count; i++)
        if (cards->at[i]->kind == ENTRY_PLANE)
            add_plane(picker, cards->at[i]);
    const char *typed = picker->query.text;
    if (*typed)
        list_add(
            picker->list,
            (struct item){.label = typed, .note = "as typed", .command = typed, .rank = RANK_LAST});
}

static void finish(struct app *app, const struct builder *builder)
{
    struct text command = {0};
    text_add_format(&command, "pool %d", state_player(app_state(app), builder->player)->seat);
    for (int i = 0; i < builder->planes.count; i++)
        words_add(&command, builder->planes.at[i]);
    pools_submit(app, command.chars);
    text_free(&command);
}

static void toggle(struct app *app, struct picker *picker, const struct item *item)
{
    struct builder *builder = picker->context;
    int place = place_of(builder, item->command);
    if (place >= 0)
        VEC_REMOVE(&builder->planes, place);
    else
        *VEC_ADD(&builder->planes) = arena_string(&builder->arena, item->command);
    if (*picker->query.text)
        picker_restart(picker);
    picker->filled = false;
    if (builder->planes.count == session_prompt(app->session)->highest)
        finish(app, builder);
}

static bool take_key(struct app *app, struct picker *picker, uint32_t key)
{
    struct builder *builder = picker->context;
    int missing = session_prompt(app->session)->lowest - builder->planes.count;
    if (key == KEY_NAMED_TAB && missing > 0)
        app_say(app, "Choose %d more first", missing);
    else if (key == KEY_NAMED_TAB)
        finish(app, builder);
    else if (key == KEY_NAMED_BACKSPACE && !*picker->query.text && builder->planes.count)
        builder->planes.count--;
    else
        return false;
    return true;
}

static void describe(struct app *app, struct picker *picker, struct line *prompt,
                     struct line *hints)
{
    const struct builder *builder = picker->context;
    const struct prompt *asked = session_prompt(app->session);
    if (!builder->planes.count && asked->lowest == asked->highest)
        line_say(prompt, ROLE_PROMPT, "Choose %d planes, the home plane first", asked->lowest);
    else if (!builder->planes.count)
        line_say(prompt, ROLE_PROMPT, "Choose %d to %d planes, the home plane first", asked->lowest,
                 asked->highest);
    for (int i = 0; i < builder->planes.count; i++)
        line_key(prompt, i ? arena_format(&prompt->arena, "%d", i + 1) : "home", "%s",
                 builder->planes.at[i]);
    if (builder->planes.count && builder->planes.count < asked->lowest)
        line_say(prompt, ROLE_PROMPT, "%d more to choose", asked->lowest - builder->planes.count);
    line_key(hints, "Enter", "add or drop");
    if (builder->planes.count >= asked->lowest)
        line_key(hints, "Tab", "the pool is done");
    if (builder->planes.count)
        line_key(hints, "Backspace", "drop the last");
}

static void release(void *context)
{
    struct builder *builder = context;
    VEC_FREE(&builder->planes);
    arena_free(&builder->arena);
}

void pool_builder_open(struct app *app, int player)
{
    static const struct picker_kind kind = {true, fill, toggle, take_key, describe, release};
    struct picker *picker = picker_open(app, &kind, sizeof(struct builder));
    struct builder *builder = picker->context;
    builder->player = player;
    picker_set_title(picker, "%s's pool", state_name(app_state(app), player));
}
