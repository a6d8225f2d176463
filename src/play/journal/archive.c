#include "play/journal/archive.h"

#include "base/file.h"
#include "base/name.h"
#include "base/utf8.h"
#include "data/paths.h"
#include "game/codec/fields.h"
#include "play/journal/gamefile.h"
#include "play/journal/transcript.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define GAME_ENDING ".game"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static int compare_recency(const void *left, const void *right)
{
    const struct saved_game *a = left;
    const struct saved_game *b = right;
    if (a->played != b->played)
        return a->played > b->played ? -1 : 1;
    if (a->played_nanoseconds != b->played_nanoseconds)
        return a->played_nanoseconds > b->played_nanoseconds ? -1 : 1;
    return strcmp(b->name, a->name);
}

static void add_file(struct archive *archive, const char *folder, const char *file)
{
    const char *ending = strrchr(file, '.');
    if (*file == '.' || !string_equal(ending, GAME_ENDING))
        return;
    const char *path = arena_format(&archive->arena, "%s/%s", folder, file);
    struct stat status = {0};
    if (stat(path, &status) == 0 ? !S_ISREG(status.st_mode) : errno == ENOENT)
        return;
    struct text name = {0};
    utf8_add_clean(&name, arena_chars(&archive->arena, file, (size_t)(ending - file)));
    *VEC_ADD(&archive->games) = (struct saved_game){
        .path = path,
        .name = arena_string(&archive->arena, text_string(&name)),
        .played = status.st_mtim.tv_sec,
        .played_nanoseconds = status.st_mtim.tv_nsec,
        .players = "",
        .variants = "",
    };
    text_free(&name);
}

/* Names and times only. */
static void list_files(struct archive *archive)
{
    char *folder = paths_state("");
    DIR *listing = opendir(folder);
    if (listing) {
        for (const struct dirent *item; (item = readdir(listing));)
            add_file(archive, folder, item->d_name);
        closedir(listing);
    } else if (errno != ENOENT) {
        error_at(&archive->problem, folder, 0, 0,
                 "cannot read this folder of games (%s); check its permissions", strerror(errno));
    }
    if (archive->games.count)
        qsort(archive->games.at, (size_t)archive->games.count, sizeof *archive->games.at,
              compare_recency);
    free(folder);
}

/* The caller frees the game, whatever the result. */
static bool read_game(const char *path, struct transcript *game, struct error *error)
{
    struct transcript_scan scan = {0};
    bool done = gamefile_read(path, &game->bytes, error) && transcript_read(game, &scan, error);
    VEC_FREE(&scan.pins);
    return done;
}

static void summarise(struct saved_game *saved, const struct transcript *game, struct arena *arena)
{
    const struct state *state = &game->state;
    struct text names = {0};
    for (int seat = 1; seat <= state->players.count; seat++) {
        text_separate(&names, ", ");
        text_add(&names, state_name(state, state_seated(state, seat)));
    }
    saved->players = arena_string(arena, text_string(&names));
    text_truncate(&names, 0);
    VEC_EACH (const struct name_item, variant, &state->variants) {
        text_separate(&names, ", ");
        text_add(&names, variant->name);
    }
    saved->variants = arena_string(arena, text_string(&names));
    text_free(&names);
    saved->turn = state->turn;
    saved->seconds = game->seconds;
    saved->over = state_is_over(state);
    if (state_winner(state))
        saved->winner = arena_string(arena, state_name(state, state_winner(state)));
}

void archive_list(struct archive *archive)
{
    list_files(archive);
    VEC_EACH (struct saved_game, saved, &archive->games) {
        struct transcript game = {0};
        struct error error;
        if (read_game(saved->path, &game, &error))
            summarise(saved, &game, &archive->arena);
        else
            saved->problem = arena_string(&archive->arena, error.message);
        transcript_free(&game);
    }
}

void archive_free(struct archive *archive)
{
    VEC_FREE(&archive->games);
    arena_free(&archive->arena);
}

char *archive_new_path(struct error *error)
{
    char *folder = paths_state("");
    struct text path = {0};
    if (file_make_folder(folder, error)) {
        char stamp[32] = "game";
        time_t now = time(NULL);
        struct tm local;
        if (localtime_r(&now, &local))
            strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M", &local);
        text_add_format(&path, "%s/%s", folder, stamp);
        size_t stem = path.length;
        text_add(&path, GAME_ENDING);
        for (int number = 2; access(path.chars, F_OK) == 0; number++) {
            text_truncate(&path, stem);
            text_add_format(&path, "-%d" GAME_ENDING, number);
        }
    }
    free(folder);
    return path.chars;
}

char *archive_latest(struct error *error)
{
    struct archive archive = {0};
    list_files(&archive);
    char *path = archive.games.count ? mem_copy_string(archive.games.at[0].path) : NULL;
    *error = archive.problem;
    archive_free(&archive);
    return path;
}

static const char *find_path(struct archive *archive, const char *game, struct error *error)
{
    struct stat status;
    if (strchr(game, '/') || (stat(game, &status) == 0 && S_ISREG(status.st_mode)))
        return game;
    list_files(archive);
    if (archive->problem.message[0]) {
        *error = archive->problem;
        return NULL;
    }
    struct nearest nearest = {.typed = game};
    VEC_EACH (const struct saved_game, saved, &archive->games) {
        if (string_equal(saved->name, game) || string_equal(strrchr(saved->path, '/') + 1, game))
            return saved->path;
        nearest_consider(&nearest, saved->name);
    }
    long long place = 0;
    if (string_to_number(game, &place) && place >= 1 && place <= archive->games.count)
        return archive->games.at[place - 1].path;
    error_set(error, "there is no saved game \"%s\"; %s", game,
              nearest_hint(&nearest, "\"tableside games\" lists them").text);
    return NULL;
}

char *archive_find(const char *game, struct error *error)
{
    struct archive archive = {0};
    const char *found = find_path(&archive, game, error);
    char *path = found ? mem_copy_string(found) : NULL;
    archive_free(&archive);
    return path;
}

/* A home plane has left the pool for the board by the time that the pool is complete. */
static int compare_pool_order(const void *left, const void *right)
{
    const struct card *a = left;
    const struct card *b = right;
    if ((a->zone == ZONE_POOL) != (b->zone == ZONE_POOL))
        return a->zone == ZONE_POOL ? 1 : -1;
    return (a->order > b->order) - (a->order < b->order);
}

/* Takes back the play, which moves the planes about, and leaves the pools as they were chosen. */
static void rewind_to_decider(struct transcript *game)
{
    int number = history_latest(game->history);
    while (game->state.decider && number > 1) {
        const struct record *record = history_record(game->history, number);
        state_revert(&game->state, &game->pool, record->changes, record->changes_length);
        number = record->previous;
    }
}

static bool add_pool(struct transcript *game, const char *player, struct arena *arena,
                     string_list *planes)
{
    struct state *state = &game->state;
    int id = state->players.count;
    while (id && !name_equal(state_name(state, id), player))
        id--;
    /* A game with no decider has not begun, and may be the very one that asks. */
    if (!id || !state->decider)
        return false;
    rewind_to_decider(game);
    if (state->cards.count)
        qsort(state->cards.at, (size_t)state->cards.count, sizeof *state->cards.at,
              compare_pool_order);
    int before = planes->count;
    VEC_EACH (const struct card, card, &state->cards)
        if (card->owner == id && card->name)
            *VEC_ADD(planes) = arena_string(arena, card->name);
    return planes->count > before;
}

bool archive_last_pool(const char *player, struct arena *arena, string_list *planes)
{
    struct archive archive = {0};
    list_files(&archive);
    bool found = false;
    for (int i = 0; !found && i < archive.games.count; i++) {
        struct transcript game = {0};
        struct error error;
        found = read_game(archive.games.at[i].path, &game, &error) &&
                add_pool(&game, player, arena, planes);
        transcript_free(&game);
    }
    archive_free(&archive);
    return found;
}
