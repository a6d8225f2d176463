/* The saved games, any of which can be opened again. */
#include "ui/overlays/overlays.h"

#include "play/journal/archive.h"
#include "ui/overlays/picker.h"

static const char *outcome(struct arena *arena, const struct saved_game *game)
{
    if (game->problem)
        return game->problem;
    const char *end = !game->over    ? "unfinished"
                      : game->winner ? arena_format(arena, "%s won", game->winner)
                                     : "drawn";
    return arena_format(arena, "%s · turn %d · %s", end, game->turn, game->variants);
}

static void add_game(struct list *list, const struct saved_game *game)
{
    char when[32] = "";
    struct tm local;
    if (localtime_r(&game->played, &local))
        strftime(when, sizeof when, "%Y-%m-%d %H:%M", &local);
    list_add(list, (struct item){.tag = arena_string(&list->arena, when),
                                 .label = game->problem ? game->name : game->players,
                                 .note = outcome(&list->arena, game),
                                 .role = game->over || game->problem ? ROLE_TEXT : ROLE_STRONG,
                                 .command = game->path});
}

static void fill(struct picker *picker)
{
    const struct archive *archive = picker->own;
    VEC_EACH (const struct saved_game, game, &archive->games)
        add_game(picker->list, game);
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
}

static void release(void *own)
{
    archive_free(own);
}

struct request past_games_open(const struct context *context)
{
    static const struct picker_kind kind = {true, fill, reopen, NULL, describe, release};
    struct picker *picker = picker_new(context, &kind, sizeof(struct archive), "Past games");
    struct archive *archive = picker->own;
    archive_list(archive);
    if (!archive->games.count)
        return picker_instead(picker, request_say("No game has been played yet"));
    return picker_open(picker);
}
