/*
 * The foot of the screen: the hints, and above them the prompt. What the last key did is said at
 * the right of either. Only a problem or a long prompt takes more than those two rows.
 */
#ifndef UI_FOOTER_FOOTER_H
#define UI_FOOTER_FOOTER_H

#include "ui/context/context.h"
#include "ui/widgets/line.h"

/* What the last key led to. It stays until the next one. */
struct message {
    enum { MESSAGE_ECHO, MESSAGE_NOTICE, MESSAGE_PROBLEM } kind;
    struct text text;
    bool skippable, forcible; /* of a refusal */
};

/* Its owner fills the prompt and the hints, and footer_compose the rest. footer_free ends it. */
struct footer {
    enum { FOOTER_GAME, FOOTER_ENTRY, FOOTER_OVERLAY } owner;
    struct line message, prompt, hints;
    struct text echo;
    bool echo_is_by_prompt; /* or else by the hints */
    int message_rows, prompt_rows;
    struct rect above; /* what it leaves uncovered */
};

/* The canvas without the footer's own two rows. */
struct rect footer_leaves(const struct canvas *canvas);
void footer_compose(const struct context *context, const struct message *message,
                    struct canvas *canvas, struct footer *footer);
void footer_draw(struct canvas *canvas, const struct footer *footer, const struct state *state);
void footer_free(struct footer *footer);

#endif
