#include "cli/cli.h"
#include "cli/report.h"
#include "play/journal/archive.h"

#include <string.h>

static void print_game(int place, const struct saved_game *game, int name_width)
{
    struct text about = {0};
    if (game->problem) {
        text_add_format(&about, "cannot be opened: %s", game->problem);
    } else {
        int minutes = game->seconds / 60;
        text_add_format(&about, "%s (%s), turn %d, %d:%02d, ", game->players,
                        game->variants && *game->variants ? game->variants : "no variants",
                        game->turn, minutes / 60, minutes % 60);
        if (game->winner)
            text_add_format(&about, "%s won", game->winner);
        else
            text_add(&about, game->over ? "a draw" : "unfinished");
    }
    cli_print("%-3d %-*s  %s", place, name_width, game->name, text_string(&about));
    text_free(&about);
}

int cli_games(const struct options *options)
{
    (void)options;
    struct archive archive = {0};
    archive_list(&archive);
    int name_width = 0;
    VEC_EACH (const struct saved_game, game, &archive.games)
        name_width = max_int(name_width, (int)strlen(game->name));
    for (int i = 0; i < archive.games.count; i++)
        print_game(i + 1, &archive.games.at[i], name_width);
    int status = archive.problem.message[0] ? cli_refuse(&archive.problem) : STATUS_DONE;
    if (!archive.games.count && status == STATUS_DONE)
        puts("No saved games yet.");
    archive_free(&archive);
    return status;
}

int cli_log(const struct options *options)
{
    struct error error;
    char *path = options->operands.count ? archive_find(options->operands.at[0], &error)
                                         : archive_latest(&error);
    if (!path && !error.message[0])
        error_set(&error, "there is no saved game yet; play one, or name a game file");
    struct session *session = path ? session_read(path, &error) : NULL;
    if (session && session_notice(session))
        warn_at(&cli_warnings, path, 0, 0, "%s", session_notice(session));
    free(path);
    if (!session)
        return cli_refuse(&error);
    report_log(session, 0);
    session_close(session);
    return STATUS_DONE;
}
