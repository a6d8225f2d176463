/* Play time, which stands still while the machine sleeps. A zeroed stopwatch is stopped at 0. */
#ifndef PLAY_STOPWATCH_H
#define PLAY_STOPWATCH_H

#include <stdbool.h>

struct stopwatch {
    long long banked_ms;
    long long started_ms;
    bool running;
};

void stopwatch_run(struct stopwatch *watch, bool running);
long long stopwatch_seconds(const struct stopwatch *watch);

#endif
