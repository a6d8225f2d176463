/* Opens each overlay, which the app then owns. One with nothing to show says so instead. */
#ifndef UI_OVERLAYS_OVERLAYS_H
#define UI_OVERLAYS_OVERLAYS_H

#include "rules/view/view.h"

struct app;
struct item;
struct picker;

/*
 * Asks for each blank in a command written as a usage, such as "pay 2 N", and then gives it. With
 * a NULL title, the command's name serves.
 */
void form_open(struct app *app, const char *title, const char *usage);
/* The same for a command or aid, by its own usage. */
void form_open_command(struct app *app, const char *title, const char *name);
/* Whether the text is the bare name of one that cannot go without arguments. */
bool form_is_needed(const struct app *app, const char *text);

void answers_open(struct app *app);
void respond_with_fork(struct app *app);
void respond_with_counter(struct app *app);
void respond_with_tune(struct app *app);

/* These three ask for a number on the prompt line. */
void real_roll_open(struct app *app);
void random_pick_open(struct app *app);
void use_open(struct app *app, const struct effect_view *effect, int use);

void faces_open(struct app *app);
void destinations_open(struct app *app);
void pools_open(struct app *app);
void pool_builder_open(struct app *app, int player);
/* Gives the command, and comes back to the pools if more are wanted. */
void pools_submit(struct app *app, const char *command);

void player_menu_open(struct app *app, int id);
void counters_open(struct app *app, int players);
void effects_open(struct app *app);
void helpers_open(struct app *app);

void search_open(struct app *app);
void charts_open(struct app *app);
/* A picker's way of choosing: it shows the item's detail whole. */
void reader_choose(struct app *app, struct picker *picker, const struct item *item);

void slips_open(struct app *app);
void slips_open_for(struct app *app, int player);
void log_view_open(struct app *app);
void life_chart_open(struct app *app);
void recap_open(struct app *app);

void menu_open(struct app *app);
void command_line_open(struct app *app);
void help_open(struct app *app);
void themes_open(struct app *app);
void past_games_open(struct app *app);
/* Offers another path for a game that is not saved, and then proceeds. */
void rescue_open(struct app *app, void (*proceed)(struct app *app));

#endif
