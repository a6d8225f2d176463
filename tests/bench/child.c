#include "bench/child.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    COLUMNS = 120,
    ROWS = 40,
    SILENCE_MS = 20, /* that ends a frame; it is not counted */
    PATIENCE_MS = 10000,
    MOST_ARGUMENTS = 32,
};

void bench_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)fputs("bench: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void bench_set_environment(void)
{
    static const char *const unwanted[] = {"LINES",          "COLUMNS",         "NO_COLOR",
                                           "XDG_STATE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                           "XDG_CACHE_HOME"};
    for (int i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
}

static void copy_arguments(const char *const *arguments, char **copies)
{
    for (int i = 0; arguments[i] && i < MOST_ARGUMENTS - 1; i++)
        copies[i] = mem_copy_string(arguments[i]);
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

/* Adds the next burst of output, and gives the time of its last byte; 0 if none comes. */
static double read_frame(const struct child *child, int patience, struct text *output)
{
    struct pollfd terminal = {child->terminal, POLLIN};
    double last = 0;
    while (poll(&terminal, 1, last > 0 ? SILENCE_MS : patience) > 0) {
        char bytes[BUFSIZ];
        ssize_t count = read(child->terminal, bytes, sizeof bytes);
        last = now();
        if (count <= 0)
            bench_fail("the program ended after printing: %.300s", text_string(output));
        text_add_chars(output, bytes, (size_t)count);
    }
    return last;
}

/* The time is taken here, so that making the process and its terminal is not counted. */
static _Noreturn void become(const char *const *arguments, int terminal, int time_pipe)
{
    char *copies[MOST_ARGUMENTS] = {0};
    copy_arguments(arguments, copies);
    setsid();
    int own = open(ptsname(terminal), O_RDWR);
    ioctl(own, TIOCSCTTY, 0);
    ioctl(own, TIOCSWINSZ, &(struct winsize){ROWS, COLUMNS});
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        dup2(own, standard);
    close(own);
    double began = now();
    if (copies[0] && write(time_pipe, &began, sizeof began) == sizeof began &&
        close(time_pipe) == 0)
        execv(copies[0], copies);
    perror(arguments[0]);
    _exit(EXIT_FAILURE);
}

double child_run(const char *const *arguments)
{
    double began = now();
    pid_t pid = fork();
    if (pid == 0) {
        char *copies[MOST_ARGUMENTS] = {0};
        copy_arguments(arguments, copies);
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        if (copies[0])
            execv(copies[0], copies);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    if (pid < 0 || waitpid(pid, &status, 0) != pid || status != 0)
        bench_fail("%s %s failed", arguments[0], arguments[1]);
    return now() - began;
}

struct child child_start(const char *const *arguments, const char *text)
{
    struct child child = {.terminal = posix_openpt(O_RDWR | O_NOCTTY)};
    int time_pipe[2];
    if (child.terminal < 0 || grantpt(child.terminal) || unlockpt(child.terminal) ||
        fcntl(child.terminal, F_SETFD, FD_CLOEXEC) || pipe(time_pipe))
        bench_fail("cannot make a terminal: %s", strerror(errno));
    child.pid = fork();
    if (child.pid == 0)
        become(arguments, child.terminal, time_pipe[1]);
    close(time_pipe[1]);
    double began;
    if (child.pid < 0 || read(time_pipe[0], &began, sizeof began) != sizeof began)
        bench_fail("cannot start %s", arguments[0]);
    close(time_pipe[0]);

    struct text output = {0};
    do {
        double ended = read_frame(&child, PATIENCE_MS, &output);
        if (ended <= 0)
            bench_fail("%s never drew \"%s\"", arguments[0], text);
        child.start_time = ended - began;
    } while (!strstr(text_string(&output), text));
    text_free(&output);
    return child;
}

double child_press(const struct child *child, char key)
{
    struct text output = {0};
    read_frame(child, 0, &output); /* the clock may have moved on */
    double began = now();
    if (write(child->terminal, &key, 1) != 1)
        bench_fail("cannot type: %s", strerror(errno));
    double ended = read_frame(child, PATIENCE_MS, &output);
    if (ended <= 0)
        bench_fail("key %d drew nothing", key);
    text_free(&output);
    return ended - began;
}

static long status_field(const struct child *child, const char *name)
{
    char line[256];
    (void)snprintf(line, sizeof line, "/proc/%ld/status", (long)child->pid);
    FILE *status = fopen(line, "r");
    if (!status)
        bench_fail("cannot read %s; memory and wake-ups are measured only on Linux", line);
    long value = -1;
    while (fgets(line, sizeof line, status))
        if (string_starts_with(line, name))
            value = strtol(line + strlen(name), NULL, 10);
    (void)fclose(status);
    if (value < 0)
        bench_fail("the system does not report %s", name);
    return value;
}

long child_idle(const struct child *child, int seconds)
{
    enum { SETTLING_SECONDS = 2 };
    static const char sleeps[] = "voluntary_ctxt_switches:";
    struct text output = {0};
    /* The sync and the start of the keep-awake helper follow the first frame, and are not idling.
     */
    sleep(SETTLING_SECONDS);
    long before = status_field(child, sleeps);
    double end = now() + seconds * 1e3;
    while (now() < end)
        read_frame(child, (int)(end - now()) + 1, &output);
    text_free(&output);
    return status_field(child, sleeps) - before;
}

long child_resident_kib(const struct child *child)
{
    return status_field(child, "VmRSS:");
}

void child_stop(const struct child *child)
{
    kill(child->pid, SIGTERM);
    close(child->terminal);
    waitpid(child->pid, NULL, 0);
}
