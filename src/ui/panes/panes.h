/*
 * The panes. Each draws the fullest form of itself that fits an area, and says whether that was
 * all of it; and each can write all of itself to a flow, for scrolling through. Heights and widths
 * are of what is inside the frame. More detail needs more height.
 */
#ifndef UI_PANES_PANES_H
#define UI_PANES_PANES_H

#include "ui/panes/flow.h"

/* What a pane has on its border. Only the title is needed. */
struct frame_labels {
    const char *title;
    const char *corner;
    const char *foot;
    const char *alert; /* takes the whole top edge */
    enum role alert_role;
};

void status_draw(struct scene *scene, struct rect line);
/* A death or planeswalk, for when the panes that would show it are hidden. False if none. */
bool status_draw_alert(struct scene *scene, struct rect line);

/* The players have a frame each, and none round them all. */
int players_rows(const struct scene *scene, int width);
bool players_draw(struct scene *scene, struct rect area);
/* The totals alone, as a paragraph. */
void players_write_totals(struct flow *flow, bool with_names);
void players_write(struct flow *flow);

bool roll_is_shown(const struct state *state, const struct view *view);
struct frame_labels roll_labels(struct scene *scene);
/* For the current roll alone, or with those beside it. */
int roll_height(struct scene *scene, int width, bool with_others);
/* For a chaos ability to be in large letters; otherwise 0. */
int roll_wished_height(struct scene *scene, int width);
bool roll_draw(struct scene *scene, struct rect area);
void roll_write(struct flow *flow);

struct frame_labels log_labels(struct scene *scene);
/* So many lines back from the end; gives how far back it could go. */
int log_draw(struct scene *scene, struct rect area, int scroll);

enum board_detail {
    BOARD_NAMES,
    BOARD_GIST,
    BOARD_PLANE, /* its whole text */
    BOARD_TILES,
    BOARD_POOLS,
    BOARD_TEXTS, /* of the destinations */
};

bool board_is_shown(const struct state *state, const struct view *view);
struct frame_labels board_labels(struct scene *scene);
int board_height(struct scene *scene, int width, enum board_detail detail);
bool board_draw(struct scene *scene, struct rect area);
void board_write(struct flow *flow);

enum zone_detail {
    DETAIL_NAMES,
    DETAIL_DUES, /* and what the players must do */
    DETAIL_LINES,
    DETAIL_GIST,
    DETAIL_TEXTS,
    DETAIL_HELP,
    DETAIL_ALL, /* with the rows that the effects came from */
};

bool zone_is_shown(const struct state *state, const struct view *view);
struct frame_labels zone_labels(struct scene *scene);
int zone_height(struct scene *scene, int width, enum zone_detail detail);
/* The least that keeps what is due. */
int zone_least_height(struct scene *scene, int width);
bool zone_draw(struct scene *scene, struct rect area);
void zone_write(struct flow *flow);
/* The foot of the zone. So many of the first say what to do; the rest are only named. */
void dues_write(struct flow *flow, int margin, int explained, int most_lines);

#endif
