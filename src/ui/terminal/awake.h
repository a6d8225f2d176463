/*
 * Keeps the screen on, through caffeinate, gnome-session-inhibit or systemd-inhibit where one
 * works. The helper watches a pipe, so it ends with this process however that ends.
 */
#ifndef UI_TERMINAL_AWAKE_H
#define UI_TERMINAL_AWAKE_H

#include <sys/types.h>

/* Zeroed, it is stopped. */
struct awake {
    pid_t helper;
    int lifeline;
};

/* Each does nothing if that is already so. Starting costs a process: do it after a frame. */
void awake_start(struct awake *awake);
void awake_stop(struct awake *awake);

#endif
