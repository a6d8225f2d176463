#include "ui/overlays/picker.h"

#include "ui/items.h"

#include <string.h>

static void refresh(struct app *app, struct picker *picker)
{
    if (!picker->kind->fill || (picker->filled && picker->revision == app->revision))
        return;
    struct list *list = picker->list;
    list_clear(list);
    picker->kind->fill(app, picker);
    if (picker->searches)
        list_filter(list, picker->query.text);
    list->cursor = max_int(min_int(list->cursor, list->items.count - 1), 0);
    picker->filled = true;
    picker->revision = app->revision;
}

void picker_perform(struct app *app, struct picker *picker, const struct item *item)
{
    const char *title =
        arena_format(&picker->list->arena, "%s · %s", text_string(&picker->title), item->label);
    app_perform_titled(app, title, item->command);
}

static void choose(struct app *app, struct picker *picker, const struct item *item)
{
    if (item && picker->kind->choose)
        picker->kind->choose(app, picker, item);
    else if (item)
        picker_perform(app, picker, item);
}

static bool handle_key(struct app *app, struct picker *picker, uint32_t key)
{
    struct list *list = picker->list;
    if (picker->kind->key && picker->kind->key(app, picker, key)) {
        picker->filled = false;
        return true;
    }
    for (int i = 0; i < list->items.count && !picker->searches; i++) {
        if (list->items.at[i].key == key) {
            list->cursor = i;
            choose(app, picker, &list->items.at[i]);
            return true;
        }
    }
    if (key != KEY_NAMED_ENTER && (key != ' ' || picker->searches))
        return false;
    choose(app, picker, list_current(list));
    return true;
}

static bool edit_query(struct picker *picker, const struct event *event)
{
    struct textbox before = picker->query;
    if (!picker->searches || !textbox_handle(&picker->query, event))
        return false;
    if (strcmp(before.text, picker->query.text) != 0) {
        picker->filled = false;
        picker->list->cursor = 0;
    }
    return true;
}

static bool handle(struct app *app, void *self, const struct event *event)
{
    struct picker *picker = self;
    /* Characters typed ahead then cost one search between them. */
    bool is_character = event->kind == EVENT_KEY && event->key < KEY_NAMED_ENTER;
    if (is_character && !picker->kind->key && edit_query(picker, event))
        return true;
    refresh(app, picker);
    return (event->kind == EVENT_KEY && handle_key(app, picker, event->key)) ||
           list_handle(picker->list, event) || edit_query(picker, event);
}

static int draw(struct app *app, void *self, struct canvas *canvas, struct rect area)
{
    struct picker *picker = self;
    refresh(app, picker);
    picker->panel.title = text_string(&picker->title);
    picker->panel.query = picker->searches ? &picker->query : NULL;
    return panel_draw(canvas, area, &picker->panel, app_state(app));
}

static void describe(struct app *app, void *self, struct line *prompt, struct line *hints)
{
    struct picker *picker = self;
    refresh(app, picker);
    if (picker->kind->describe)
        picker->kind->describe(app, picker, prompt, hints);
    else
        line_key(hints, picker->searches ? "Enter" : "Its key or Enter", "choose");
    if (picker->list->items.count > 1)
        line_key(hints, "↑↓", "move");
    if (picker->searches && !*picker->query.text && picker->list->items.count > 1)
        line_say(hints, ROLE_TEXT, "type to search");
    line_key(hints, "Esc", "back");
}

static void release(void *self)
{
    struct picker *picker = self;
    if (picker->kind->release)
        picker->kind->release(picker->context);
    free(picker->context);
    list_clear(picker->list);
    text_free(&picker->title);
}

struct picker *picker_open(struct app *app, const struct picker_kind *kind, size_t context_size)
{
    static const struct overlay_kind overlay = {false, handle, draw, describe, release};
    static const struct picker_kind plain = {0};
    struct picker *picker = app_open(app, &overlay, sizeof *picker);
    picker->kind = kind ? kind : &plain;
    picker->context = context_size ? mem_zeroed(context_size) : NULL;
    picker->list = &picker->panel.list;
    picker->searches = picker->kind->searches;
    picker->panel.empty = "Nothing matches.";
    return picker;
}

void picker_set_title(struct picker *picker, const char *format, ...)
{
    text_truncate(&picker->title, 0);
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&picker->title, format, arguments);
    va_end(arguments);
}

struct item *picker_offer(struct picker *picker, uint32_t key, const char *label,
                          const char *format, ...)
{
    struct list *list = picker->list;
    struct text command = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&command, format, arguments);
    va_end(arguments);
    struct item item = {.key = key,
                        .tag = key ? items_tag(list, key) : NULL,
                        .label = label,
                        .command = arena_string(&list->arena, text_string(&command))};
    text_free(&command);
    return list_add(list, item);
}

void picker_restart(struct picker *picker)
{
    picker->query = (struct textbox){0};
    picker->list->cursor = 0;
    picker->panel.width = picker->panel.height = 0;
    picker->filled = false;
}
