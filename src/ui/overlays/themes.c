/* The themes, each shown as the cursor reaches it. */
#include "ui/overlays/overlays.h"

#include "ui/items.h"
#include "ui/overlays/picker.h"

static bool try_theme(struct app *app, const struct item *item)
{
    struct error error;
    bool loaded = appearance_switch(&app->appearance, item->label, &error);
    if (!loaded)
        app_report(app, &error);
    return loaded;
}

static void keep(struct app *app, struct picker *picker, const struct item *item)
{
    (void)picker;
    if (!try_theme(app, item))
        return;
    appearance_remember(&app->appearance);
    app_close(app);
}

static bool follow_cursor(struct app *app, struct picker *picker, uint32_t key)
{
    const struct theme *before = picker->context;
    if (key == KEY_NAMED_ESCAPE) {
        app->appearance = (struct appearance){*before, true};
        return false;
    }
    if (!list_handle(picker->list, &(struct event){EVENT_KEY, key}))
        return false;
    if (list_current(picker->list))
        try_theme(app, list_current(picker->list));
    return true;
}

void themes_open(struct app *app)
{
    static const struct picker_kind kind = {.choose = keep, .key = follow_cursor};
    struct picker *picker = picker_open(app, &kind, sizeof(struct theme));
    struct theme *before = picker->context;
    *before = app->appearance.theme;
    picker_set_title(picker, "Theme");
    struct list *list = picker->list;
    string_list names = {0};
    theme_list(&list->arena, &names);
    for (int i = 0; i < names.count; i++) {
        items_number(list, list_add(list, (struct item){.label = names.at[i]}), i + 1);
        if (string_equal(names.at[i], before->name))
            list->cursor = i;
    }
    VEC_FREE(&names);
}
