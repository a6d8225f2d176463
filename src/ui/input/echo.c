#include "ui/input/echo.h"

#include <string.h>

void echo_record(const struct history *history, int number, const char *separator, struct text *out)
{
    const struct record *record = history_record(history, number);
    for (int i = 0; i < record->line_count; i++) {
        const char *text = history_line(history, record->first_line + i)->text;
        text_add_format(out, "%s%s", i ? separator : "", text ? text : "");
    }
}

/* A new roll and a new turn are plain to see already. */
static bool is_news(const struct log_line *line)
{
    return line->text && line->kind != LOG_TURN && !(line->kind == LOG_ROLL && line->chart);
}

/* The keys name players by seat, so "undid: damage 3 4" would tell the table little. */
static void add_undo_or_redo(const struct session *session, int latest, struct text *out)
{
    const struct history *history = session_history(session);
    int now = history_latest(history);
    int moved = max_int(now, latest);
    if (now == latest || !history_record(history, moved)->line_count) {
        text_add(out, session_echo(session));
        return;
    }
    text_add(out, now < latest ? "undid: " : "redid: ");
    echo_record(history, moved, "\n", out);
}

void echo_command(const struct session *session, int latest, int lines, struct text *out)
{
    const struct history *history = session_history(session);
    if (history_line_count(history) == lines)
        add_undo_or_redo(session, latest, out);
    for (int i = lines; i < history_line_count(history); i++) {
        if (is_news(history_line(history, i))) {
            text_separate(out, "\n");
            text_add(out, history_line(history, i)->text);
        }
    }
}

static void join(const char *lines, int count, struct text *out)
{
    int left_out = 0;
    text_truncate(out, 0);
    for (; *lines; lines += *lines == '\n') {
        int length = (int)strcspn(lines, "\n");
        if (count-- > 0)
            text_add_format(out, "%s%.*s", out->length ? " · " : "", length, lines);
        else
            left_out++;
        lines += length;
    }
    if (left_out)
        text_add_format(out, " · +%d more", left_out);
}

void echo_fit(const struct canvas *canvas, int width, const char *lines, struct text *out)
{
    enum { MOST_LINES = 8 };
    int count = MOST_LINES;
    do
        join(lines, count, out);
    while (--count && canvas_measure(canvas, text_string(out)) > width);
}
