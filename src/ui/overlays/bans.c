/* Bans a row or card, for this game or for good. */
#include "data/bans.h"
#include "base/words.h"
#include "ui/overlays/overlays.h"
#include "ui/overlays/picker.h"

/* A ban that this game refuses is not kept for the next. */
static struct request choose(struct picker *picker, const struct item *item)
{
    const char *const *words = picker->own;
    struct text ignored = {0};
    struct error error;
    bool is_allowed = session_preview(picker->context->session, item->command, &ignored, &error);
    text_free(&ignored);
    if (!is_allowed || (item->key == 'f' && !bans_keep(*words, true, &error)))
        return request_report(&error);
    return request_command("%s", item->command);
}

static struct request ask(const struct context *context, const char *name, const char *words,
                          bool has_come_up)
{
    static const struct picker_kind kind = {.choose = choose};
    struct picker *picker = picker_new(context, &kind, sizeof words, "Ban %s%s", name,
                                       has_come_up ? ", and take another" : "");
    struct text command = {0};
    text_add(&command, "ban");
    if (!has_come_up)
        words_add(&command, words);
    *(const char **)picker->own = arena_string(&picker->list->arena, words);
    picker_offer(picker, 'g', "For this game", "%s", command.chars);
    picker_offer(picker, 'f', "For good", "%s", command.chars);
    text_free(&command);
    return picker_open(picker);
}

struct request ban_open(const struct context *context, const char *name, const char *words)
{
    return ask(context, name, words, false);
}

struct request ban_this_open(const struct context *context)
{
    const struct view *view = session_view(context->session);
    const struct spot_view *spot = view->spots.at;
    if (!view->spots.count || spot->kind == SPOT_CHAOS || spot->kind == SPOT_ROOM)
        return request_say("No row or card has just come up; the browser can ban any");
    struct text words = {0};
    if (spot->chart)
        text_add_format(&words, "%s %d", spot->chart->name,
                        chart_row(spot->chart, spot->number)->number);
    else
        text_add(&words, spot->name);
    struct request request = ask(context, spot->name, words.chars, true);
    text_free(&words);
    return request;
}

struct request ban_lift(const char *words)
{
    struct error error;
    if (!bans_keep(words, false, &error))
        return request_report(&error);
    struct request request = request_command("unban");
    words_add(&request.text, words);
    return request;
}
