/* The saved games, any of which can be opened again. */
#include "ui/overlays/overlays.h"

#include "play/journal/archive.h"
#include "ui/overlays/picker.h"

static const char *outcome(struct arena *arena, const struct saved_game *game)
{
    if (game->problem)
        return game->problem;
    struct summary_words words = summary_in_words(&game->summary, arena);
    return arena_format(arena, "%s%s · turn %d · %s", game->left_out ? "left out · " : "",
                        words.result, game->summary.turn, words.variants);
}

static void add_game(struct list *list, const struct saved_game *game, int place)
{
    char when[32] = "";
    struct tm local;
    if (localtime_r(&game->played.tv_sec, &local))
        strftime(when, sizeof when, "%Y-%m-%d %H:%M", &local);
    bool is_open = !game->summary.over && !game->problem;
    list_add(list,
             (struct item){.tag = arena_string(&list->arena, when),
                           .label = game->problem
                                        ? game->name
                                        : summary_in_words(&game->summary, &list->arena).people,
                           .note = outcome(&list->arena, game),
                           .role = is_open ? ROLE_STRONG : ROLE_TEXT,
                           .command = game->path,
                           .number = place});
}

static void fill(struct picker *picker)
{
    const struct archive *archive = picker->own;
    for (int i = 0; i < archive->games.count; i++)
        add_game(picker->list, &archive->games.at[i], i);
}

static struct saved_game *current_game(struct picker *picker)
{
    const struct item *item = list_current(picker->list);
    return item ? &((struct archive *)picker->own)->games.at[item->number] : NULL;
}

static struct request leave_out(struct picker *picker, uint32_t key)
{
    struct saved_game *game = current_game(picker);
    struct error error;
    if (key != KEY_NAMED_TAB || !game)
        return request_taken(false);
    if (!archive_leave_out(game->path, !game->left_out, &error))
        return request_report(&error);
    game->left_out = !game->left_out;
    return request_taken(true);
}

static struct request reopen(struct picker *picker, const struct item *item)
{
    (void)picker;
    return request_text(REQUEST_RESUME, "%s", item->command);
}

static void describe(struct picker *picker, struct line *prompt, struct line *hints)
{
    const struct item *item = list_current(picker->list);
    line_say(prompt, ROLE_PROMPT, "%s", item ? item->note : "");
    line_key(hints, "Enter", "open it");
    if (item)
        line_key(hints, "Tab", "%s the standings",
                 current_game(picker)->left_out ? "put back in" : "leave out of");
}

static void release(void *own)
{
    archive_free(own);
}

struct request past_games_open(const struct context *context)
{
    static const struct picker_kind kind = {true, fill, reopen, leave_out, describe, release};
    struct picker *picker = picker_new(context, &kind, sizeof(struct archive), "Past games");
    struct archive *archive = picker->own;
    archive_list(archive);
    if (!archive->games.count)
        return picker_instead(picker, request_say("No game has been played yet"));
    return picker_open(picker);
}
