#include "ui/terminal/awake.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdbool.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* In a process group of its own, which "kill 0" ends, and which Ctrl-Z does not reach. */
static bool spawn_helper(int decoder, pid_t *helper)
{
    char shell[] = "/bin/sh";
    char option[] = "-c";
    char script[] = "exec 3<&0; {"
                    " caffeinate -d -i cat ||"
                    " gnome-session-inhibit --app-id Tableside --reason 'A game is on'"
                    " --inhibit idle cat ||"
                    " systemd-inhibit --what=idle --who=Tableside --why='A game is on' cat;"
                    " kill 0; } <&3 & read -r _; kill 0";
    char *arguments[] = {shell, option, script, NULL};
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, decoder, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    posix_spawnattr_init(&attributes);
    bool spawned = posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP) == 0 &&
                   posix_spawn(helper, shell, &files, &attributes, arguments, environ) == 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return spawned;
}

void awake_start(struct awake *awake)
{
    int ends[2];
    if (awake->helper || pipe(ends) != 0)
        return;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    pid_t helper;
    if (spawn_helper(ends[0], &helper))
        *awake = (struct awake){helper, ends[1]};
    else
        close(ends[1]);
    close(ends[0]);
}

void awake_stop(struct awake *awake)
{
    if (!awake->helper)
        return;
    close(awake->lifeline);
    while (waitpid(awake->helper, NULL, 0) < 0 && errno == EINTR)
        continue;
    *awake = (struct awake){0};
}
