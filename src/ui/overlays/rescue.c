/* The last chance for a game that could not be saved. */
#include "ui/overlays/overlays.h"

#include "ui/overlays/picker.h"

#include <time.h>

struct rescue {
    void (*proceed)(struct app *app);
};

static const char *home(void)
{
    const char *folder = getenv("HOME");
    return folder && *folder ? folder : ".";
}

static void fill(struct app *app, struct picker *picker)
{
    (void)app;
    const char *typed = picker->query.text;
    bool at_home = string_starts_with(typed, "~/");
    picker_offer(picker, 0, "Save the game at this path", "%s%s", at_home ? home() : "",
                 typed + at_home)
        ->rank = RANK_EXACT;
    list_add(picker->list,
             (struct item){.label = "Go on, and lose what is not saved", .rank = RANK_LAST});
}

static void choose(struct app *app, struct picker *picker, const struct item *item)
{
    const struct rescue *rescue = picker->context;
    struct error error;
    if (item->command && !session_save_as(app->session, item->command, &error)) {
        app_report(app, &error);
        return;
    }
    app_close(app);
    rescue->proceed(app);
}

static void describe(struct app *app, struct picker *picker, struct line *prompt,
                     struct line *hints)
{
    (void)app;
    (void)picker;
    line_say(prompt, ROLE_PROMPT,
             "Give a path that can be written; tableside --game PATH opens it");
    line_key(hints, "Enter", "choose");
}

void rescue_open(struct app *app, void (*proceed)(struct app *app))
{
    static const struct picker_kind kind = {true, fill, choose, NULL, describe};
    struct picker *picker = picker_open(app, &kind, sizeof(struct rescue));
    struct rescue *rescue = picker->context;
    rescue->proceed = proceed;
    picker_set_title(picker, "This game is not saved");

    char path[64] = "";
    time_t now = time(NULL);
    struct tm local;
    if (localtime_r(&now, &local))
        strftime(path, sizeof path, "~/tableside-%Y-%m-%d-%H%M.game", &local);
    textbox_set(&picker->query, path);
}
