/*
 * Draws a game: the status line and the four panes, or one of them zoomed. Drawing is a function
 * of the game, the dashboard's own small state and the size; it keeps nothing.
 */
#ifndef UI_PANES_DASHBOARD_H
#define UI_PANES_DASHBOARD_H

#include "play/journal/recap.h"
#include "ui/canvas/canvas.h"

/* PANE_ROLL, the current roll, is where the focus starts. */
enum pane { PANE_ROLL, PANE_LOG, PANE_BOARD, PANE_ZONE, PANE_PLAYERS, PANE_COUNT };

struct log_filter {
    int player;     /* 0 for all */
    unsigned kinds; /* a bit for each enum log_kind; 0 for all */
};

/* What undo would not take back. Zeroed is the usual screen. */
struct dashboard {
    enum pane focus;
    bool zoomed;                    /* the focused pane fills the screen */
    bool watching;                  /* there is no footer and no keyboard */
    int scroll[PANE_COUNT];         /* lines from the top; for the log, from the end */
    struct rect places[PANE_COUNT]; /* where each was last drawn */
    int lent_rows; /* below the area, for the moment; the life totals keep their size */
    struct log_filter filter;
    int selected_players; /* PLAYER_BITs, while an entry is being typed */
    int nudge;            /* what the arrows have added up for them so far */
    int fresh_from;       /* the first log line of what the last key did; 0 if it did nothing */
};

/* Leaves the rest of the canvas alone, and pulls each scroll back within its pane. */
void dashboard_draw(struct canvas *canvas, struct rect area, const struct session *session,
                    struct dashboard *dashboard);
/*
 * If the totals as last drawn reach down to that line, redraws them above it and gives true. It
 * clears all of their old place.
 */
bool dashboard_lift_totals(struct canvas *canvas, int y, const struct session *session,
                           const struct dashboard *dashboard);
/* The next pane that this game shows, or with a step of -1 the one before. */
enum pane dashboard_next_pane(const struct session *session, enum pane pane, int step);
/* As last drawn: the pane at a cell, or PANE_COUNT; and the lines that a pane showed. */
enum pane dashboard_pane_at(const struct dashboard *dashboard, int x, int y);
int dashboard_page(const struct dashboard *dashboard, enum pane pane);
/* The rows that hold the status line, the totals and the whole of the current roll. */
int dashboard_least_height(struct canvas *canvas, const struct session *session,
                           const struct dashboard *dashboard);

/* As canvas_put, with each player's name in their colour. */
int dashboard_put_names(struct canvas *canvas, int x, int y, int width, enum role role,
                        const struct state *state, const char *string);

/* Every life total over the game; and the end of a game. Each fills the area. */
void life_chart_draw(struct canvas *canvas, struct rect area, const struct state *state,
                     const struct recap *recap);
void recap_draw(struct canvas *canvas, struct rect area, const struct session *session,
                const struct recap *recap);

#endif
