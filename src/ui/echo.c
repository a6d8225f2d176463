#include "ui/echo.h"

void echo_record(const struct history *history, int number, struct text *out)
{
    const struct record *record = history_record(history, number);
    for (int i = 0; i < record->line_count; i++) {
        const char *text = history_line(history, record->first_line + i)->text;
        text_add_format(out, "%s%s", i ? " · " : "", text ? text : "");
    }
}

/* A roll's name is not worth a line when the roll itself is on the screen. */
static bool is_bare_roll(const struct history *history, int lines)
{
    const struct log_line *line =
        history_line_count(history) == lines + 1 ? history_line(history, lines) : NULL;
    return line && line->kind == LOG_ROLL && line->chart;
}

/* The keys name players by seat, so "undid: damage 3 4" would tell the table little. */
void echo_command(const struct session *session, int latest, int lines, struct text *out)
{
    const struct history *history = session_history(session);
    int now = history_latest(history);
    int moved = max_int(now, latest);
    if (now != latest && history_line_count(history) == lines &&
        history_record(history, moved)->line_count) {
        text_add(out, now < latest ? "undid: " : "redid: ");
        echo_record(history, moved, out);
    } else if (session_echo(session) && !is_bare_roll(history, lines)) {
        text_add(out, session_echo(session));
    }
}
