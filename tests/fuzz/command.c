/* Commands, a line each. The first byte chooses the variants. */
#include "fuzz/fuzz.h"

#include <string.h>

const char fuzz_target[] = "command";

enum { MOST_LINES = 16, REFEREED_ONE_IN = 8, MOST_RECORDS = 2000 };

static const char *const tables[] = {
    "chaos",
    "chaos,ignition,enchantmentchase",
    "planechase,enchantmentchase",
    "chess,romus",
    "archenemy,bounty",
    "two-headed-giant,eternities-map,chaos",
};

/* Undoing a game is many times faster than loading the charts for a new one. */
static struct session *sessions[COUNT_OF(tables)];

/* The referee takes several times as long as the command, so it watches only some inputs. */
static void play(struct session *session, const char *line, bool is_refereed)
{
    struct text preview = {0};
    struct error error = {0};
    if (!(is_refereed ? session_preview(session, line, &preview, &error)
                      : session_submit(session, line, &error)))
        fuzz_check_error(&error);
    if (is_refereed)
        fuzz_submit(session, line);
    text_free(&preview);
}

static void undo_everything(struct session *session)
{
    struct error error = {0};
    while (history_latest(session_history(session)) > 1)
        fuzz_require(session_submit(session, "undo", &error), error.message);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!size)
        return 0;
    int table = data[0] % COUNT_OF(tables);
    if (!sessions[table])
        sessions[table] = fuzz_new_game(tables[table], NULL);

    char *script = mem_copy_chars((const char *)data + 1, size - 1);
    int lines = 0;
    for (char *line = strtok(script, "\n"); line && lines++ < MOST_LINES; line = strtok(NULL, "\n"))
        play(sessions[table], line, size % REFEREED_ONE_IN == 0);
    free(script);

    undo_everything(sessions[table]);
    if (history_record_count(session_history(sessions[table])) > MOST_RECORDS) {
        session_close(sessions[table]);
        sessions[table] = NULL;
    }
    return 0;
}
