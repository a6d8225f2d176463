/* The last chance for a game that could not be saved. */
#include "ui/overlays/overlays.h"

#include "ui/overlays/picker.h"

#include <time.h>

struct rescue {
    struct request (*proceed)(const struct context *context);
};

static const char *home(void)
{
    const char *folder = getenv("HOME");
    return folder && *folder ? folder : ".";
}

static void fill(struct picker *picker)
{
    const char *typed = picker->query.text;
    bool at_home = string_starts_with(typed, "~/");
    picker_offer(picker, 0, "Save the game at this path", "%s%s", at_home ? home() : "",
                 typed + at_home)
        ->rank = RANK_EXACT;
    list_add(picker->list,
             (struct item){.label = "Go on, and lose what is not saved", .rank = RANK_LAST});
}

static struct request choose(struct picker *picker, const struct item *item)
{
    const struct rescue *rescue = picker->own;
    struct request request =
        item->command ? request_text(REQUEST_SAVE_AS, "%s", item->command) : request_taken(true);
    request.closes = true;
    request.then = rescue->proceed;
    return request;
}

static void describe(struct picker *picker, struct line *prompt, struct line *hints)
{
    (void)picker;
    line_say(prompt, ROLE_PROMPT,
             "Give a path that can be written; tableside --game PATH opens it");
    line_key(hints, "Enter", "choose");
}

struct request rescue_if_unsaved(const struct context *context,
                                 struct request (*proceed)(const struct context *context))
{
    static const struct picker_kind kind = {true, fill, choose, NULL, describe};
    if (context->session)
        session_sync(context->session);
    if (!context->session ||
        (session_path(context->session) && !session_write_problem(context->session)))
        return proceed(context);
    struct picker *picker =
        picker_new(context, &kind, sizeof(struct rescue), "This game is not saved");
    *(struct rescue *)picker->own = (struct rescue){proceed};

    char path[64] = "";
    time_t now = time(NULL);
    struct tm local;
    if (localtime_r(&now, &local))
        strftime(path, sizeof path, "~/tableside-%Y-%m-%d-%H%M.game", &local);
    textbox_set(&picker->query, path);
    return picker_open(picker);
}
