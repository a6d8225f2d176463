/*
 * The program without its terminal: events go in, and frames are drawn on a canvas. It changes the
 * game only by submitting command text. The app owns its session and overlays.
 */
#ifndef UI_APP_H
#define UI_APP_H

#include "ui/appearance.h"
#include "ui/input/keypad.h"
#include "ui/overlays/overlay.h"
#include "ui/panes/dashboard.h"
#include "ui/preferences.h"
#include "ui/ui.h"

/* What the last key led to. It stays until the next one. */
struct message {
    enum { MESSAGE_ECHO, MESSAGE_NOTICE, MESSAGE_PROBLEM } kind;
    struct text text;
    bool skippable;       /* a refusal, while something is owed */
    struct text forcible; /* the refused command, if force would get it through */
};

struct app {
    const struct ui_launch *launch;
    struct preferences preferences;
    struct appearance appearance;
    struct library library;

    struct session *session; /* NULL until the set-up screen has started a game */
    int revision;            /* rises whenever the game changes */
    bool launched;           /* a game has been opened, which spends the launch's file and seed */

    struct dashboard dashboard;
    struct keypad keypad;
    bool unshifted;               /* the last seat was picked on a French keyboard, without Shift */
    VEC(struct overlay) overlays; /* the top one is last */
    VEC(struct overlay) closed;   /* freed once the event is over, as one may close itself */
    struct message message;
    struct message previous;    /* the one that the key being handled has dismissed */
    VEC(char *) typed_commands; /* oldest first */
    bool quitting;
};

/* Resumes a game, starts one or opens the set-up screen, as the launch says. It is borrowed. */
struct app *app_new(const struct ui_launch *launch, struct error *error);
void app_free(struct app *app);
/* Takes keys, pasted text and the wheel. */
void app_handle(struct app *app, const struct event *event);
void app_draw(struct app *app, struct canvas *canvas);

/* The rest is for the app's own parts. */

/* NULL without a game. */
const struct state *app_state(const struct app *app);
/* The label of the key that runs this action or command, or NULL. */
const char *app_key(const struct app *app, const char *text);
bool app_is_key(const struct app *app, uint32_t key, const char *text);
/* The key of an aid of this game, unless it has none or a binding has taken it: then 0. */
uint32_t app_aid_key(const struct app *app, const struct entry *aid);
/* What the key runs: its binding, or else the aid whose key it is. NULL for nothing. */
const char *app_bound_text(const struct app *app, uint32_t key);

/* Gives the game a command, and makes its result or refusal the message. */
bool app_submit(struct app *app, const char *command);
/* The same, but closes every overlay unless the command is refused and could be put right. */
bool app_finish(struct app *app, const char *format, ...) PRINTF_LIKE(2, 3);
/* Runs an action, or a command, first asking for whatever the text leaves blank. */
void app_perform(struct app *app, const char *text);
/* The same, with a title for the asking in place of the command's name. */
void app_perform_titled(struct app *app, const char *title, const char *text);

void app_say(struct app *app, const char *format, ...) PRINTF_LIKE(2, 3);
/* These two add to a problem that is already showing. */
void app_warn(struct app *app, const char *format, ...) PRINTF_LIKE(2, 3);
void app_report(struct app *app, const struct error *error);
/* A sink that reports. */
struct warnings app_warnings(struct app *app);

/* Gives the new overlay's state, zeroed. */
void *app_open(struct app *app, const struct overlay_kind *kind, size_t size) NEVER_NULL;
void app_close(struct app *app);
void app_close_all(struct app *app);

#endif
