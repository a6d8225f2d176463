#include "base/utf8.h"
#include "play/journal/block.h"
#include "play/journal/transcript.h"

static void finish_block(struct transcript *game, struct text *body, struct text *out)
{
    block_add(out, ++game->blocks, body->chars, body->length);
    text_free(body);
}

static void add_log_line(struct text *body, const struct log_line *line)
{
    text_add_format(body, "log %d %d %d %d %d %d", line->kind, line->player, line->roll,
                    line->parent, line->depth, line->number);
    token_add_string(body, line->chart);
    token_add_string(body, line->text);
    text_add_char(body, '\n');
}

static void add_record(struct text *body, const struct history *history, int number)
{
    const struct record *record = history_record(history, number);
    text_add_format(body, "do %d %d", record->seconds, record->replaces);
    token_add_string(body, record->command);
    text_add_char(body, '\n');
    for (int i = 0; i < record->line_count; i++)
        add_log_line(body, history_line(history, record->first_line + i));
    text_add_chars(body, record->changes, record->changes_length);
}

void transcript_write_record(struct transcript *game, int number, struct text *out)
{
    struct text body = {0};
    add_record(&body, game->history, number);
    finish_block(game, &body, out);
}

void transcript_write_event(struct transcript *game, const char *event, struct text *out)
{
    struct text body = {0};
    text_add_format(&body, "%s %d\n", event, game->seconds);
    finish_block(game, &body, out);
}

/* A shipped file goes by its place among the shipped files, which is the same on any machine. */
static const char *pinned_name(const struct source *source)
{
    const char *name = source->file;
    for (const char *at = name; source->shipped && (at = strstr(at, "/charts/")); at++)
        name = at + 1;
    return name;
}

static void write_setup(struct transcript *game, const struct content *content, struct text *out)
{
    struct text body = {0};
    VEC_EACH (const struct source, source, &content->sources) {
        struct text name = {0};
        utf8_add_clean(&name, pinned_name(source));
        text_add(&body, source->shipped ? "pin shipped" : "pin own");
        token_add_string(&body, text_string(&name));
        text_add_char(&body, '\n');
        text_free(&name);
    }
    add_record(&body, game->history, 1);
    finish_block(game, &body, out);
    VEC_EACH (const struct source, source, &content->sources) {
        text_add(&body, "source\n");
        text_add_chars(&body, source->text, source->length);
        text_add_char(&body, '\n');
        finish_block(game, &body, out);
    }
}

static void write_undos(struct transcript *game, int from, int to, struct text *out)
{
    for (; from > to; from = history_record(game->history, from)->previous)
        transcript_write_event(game, "undo", out);
}

/* An undo that was redone leaves no trace in the history, so it is not written again. */
void transcript_write_all(struct transcript *game, const struct content *content, struct text *out)
{
    int count = history_record_count(game->history);
    int seconds = game->seconds;
    game->blocks = 0;
    game->format = GAME_FORMAT;
    text_add(out, GAME_FIRST_LINE);
    write_setup(game, content, out);
    for (int number = 2; number <= count; number++) {
        const struct record *record = history_record(game->history, number);
        game->seconds = record->seconds;
        write_undos(game, number - 1, record->previous, out);
        transcript_write_record(game, number, out);
    }
    game->seconds = seconds;
    write_undos(game, count, history_latest(game->history), out);
    if (seconds > history_record(game->history, count)->seconds)
        transcript_write_event(game, "clock", out);
}
