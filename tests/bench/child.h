/*
 * A program running on a pseudo-terminal of its own. Times are in milliseconds. Whatever goes wrong
 * ends the benchmark with a message.
 */
#ifndef BENCH_CHILD_H
#define BENCH_CHILD_H

#include "base/memory.h"

#include <sys/types.h>

struct child {
    pid_t pid;
    int terminal;
    double start_time; /* from just before exec to the last byte of the first frame */
};

/* Returns once it has drawn a frame that holds the text. */
struct child child_start(const char *const *arguments, const char *text);
/* Runs it to its end with its output thrown away, and gives the time that took. */
double child_run(const char *const *arguments);
/* The time from typing the key to the last byte drawn in reply. */
double child_press(const struct child *child, char key);
/* How often it wakes when left alone for so long. */
long child_idle(const struct child *child, int seconds);
long child_resident_kib(const struct child *child);
void child_stop(const struct child *child);

/* The same terminal and locale for every child, and no folder but HOME. */
void bench_set_environment(void);
_Noreturn void bench_fail(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
