/* The themes, each shown as the cursor reaches it. */
#include "ui/overlays/overlays.h"

#include "ui/input/items.h"
#include "ui/overlays/picker.h"

struct themes {
    struct theme before, tried;
};

static struct request try_theme(struct picker *picker, const struct item *item,
                                enum request_kind kind)
{
    struct themes *themes = picker->own;
    struct error error;
    if (!theme_load(item->label, &themes->tried, NULL, &error))
        return request_report(&error);
    return (struct request){kind, .theme = &themes->tried, .closes = kind == REQUEST_KEEP_THEME};
}

static struct request keep(struct picker *picker, const struct item *item)
{
    return try_theme(picker, item, REQUEST_KEEP_THEME);
}

static struct request follow_cursor(struct picker *picker, uint32_t key)
{
    const struct themes *themes = picker->own;
    if (key == KEY_NAMED_ESCAPE)
        return (struct request){REQUEST_SHOW_THEME, .theme = &themes->before, .closes = true};
    if (!list_handle(picker->list, &(struct event){EVENT_KEY, key}) || !list_current(picker->list))
        return request_taken(false);
    return try_theme(picker, list_current(picker->list), REQUEST_SHOW_THEME);
}

struct request themes_open(const struct context *context)
{
    static const struct picker_kind kind = {.choose = keep, .key = follow_cursor};
    struct picker *picker = picker_new(context, &kind, sizeof(struct themes), "Theme");
    struct theme *before = &((struct themes *)picker->own)->before;
    *before = context->appearance.theme;
    struct list *list = picker->list;
    string_list names = {0};
    theme_list(&list->arena, &names);
    for (int i = 0; i < names.count; i++) {
        items_number(list, list_add(list, (struct item){.label = names.at[i]}), i + 1);
        if (string_equal(names.at[i], before->name))
            list->cursor = i;
    }
    VEC_FREE(&names);
    return picker_open(picker);
}
