/* The saved games, any of which can be opened again. */
#include "ui/overlays/overlays.h"

#include "play/journal/archive.h"
#include "ui/games.h"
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

static void fill(struct app *app, struct picker *picker)
{
    (void)app;
    const struct archive *archive = picker->context;
    VEC_EACH (const struct saved_game, game, &archive->games)
        add_game(picker->list, game);
}

static void reopen(struct app *app, struct picker *picker, const struct item *item)
{
    (void)picker;
    struct error error;
    if (!games_resume(app, item->command, &error))
        app_report(app, &error);
}

static void describe(struct app *app, struct picker *picker, struct line *prompt,
                     struct line *hints)
{
    (void)app;
    const struct item *item = list_current(picker->list);
    line_say(prompt, ROLE_PROMPT, "%s", item ? item->note : "");
    line_key(hints, "Enter", "open it");
}

static void release(void *context)
{
    archive_free(context);
}

void past_games_open(struct app *app)
{
    static const struct picker_kind kind = {true, fill, reopen, NULL, describe, release};
    struct picker *picker = picker_open(app, &kind, sizeof(struct archive));
    struct archive *archive = picker->context;
    picker_set_title(picker, "Past games");
    archive_list(archive);
    if (!archive->games.count) {
        app_close(app);
        app_say(app, "No game has been played yet");
    }
}
