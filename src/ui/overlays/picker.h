/*
 * The overlay that most others are: a list to choose from, by an item's key, the arrows or a
 * search. The app owns it, with its context.
 */
#ifndef UI_OVERLAYS_PICKER_H
#define UI_OVERLAYS_PICKER_H

#include "ui/app.h"
#include "ui/widgets/panel.h"

struct picker;

/* Any of these may be NULL. */
struct picker_kind {
    bool searches;
    /* Called again whenever the search or the game changes. Without it, the opener adds items. */
    void (*fill)(struct app *app, struct picker *picker);
    /* Without it, the item's command is performed. */
    void (*choose)(struct app *app, struct picker *picker, const struct item *item);
    /* Sees each key first. After one that it takes, the list is filled again. */
    bool (*key)(struct app *app, struct picker *picker, uint32_t key);
    /* In place of the usual hint for Enter. */
    void (*describe)(struct app *app, struct picker *picker, struct line *prompt,
                     struct line *hints);
    void (*release)(void *context);
};

struct picker {
    const struct picker_kind *kind;
    void *context;
    struct panel panel;
    struct list *list; /* the panel's */
    struct textbox query;
    struct text title;
    bool searches;
    bool filled; /* at this revision of the game */
    int revision;
};

/* With a zeroed context of that size. A NULL kind is a plain menu. */
struct picker *picker_open(struct app *app, const struct picker_kind *kind,
                           size_t context_size) NEVER_NULL;
void picker_set_title(struct picker *picker, const char *format, ...) PRINTF_LIKE(2, 3);
/* Adds an item that a key chooses, with a command in the manner of printf. */
struct item *picker_offer(struct picker *picker, uint32_t key, const char *label,
                          const char *format, ...) PRINTF_LIKE(4, 5) NEVER_NULL;
/* Performs the item's command. Whatever that has to ask stands under both their names. */
void picker_perform(struct app *app, struct picker *picker, const struct item *item);
/* Begins afresh, with no search and the cursor at the top. */
void picker_restart(struct picker *picker);

#endif
