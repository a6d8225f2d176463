/* Runs the real program as a user would. Results last until the next call. */
#ifndef CLI_SHELL_H
#define CLI_SHELL_H

#include "support/support.h"

struct shell_result {
    int status;
    const char *out, *err;
};

/* A line of sh, in the test's home, with the built tableside on the PATH and no input. */
struct shell_result shell_run(const char *command);
/* Fails the test unless the command exits with 0 and no complaint. Gives its output. */
const char *shell_output(const char *command);

struct shell_refusal {
    const char *command;
    int status;
    const char *start; /* of the one line on standard error */
    const char *part;  /* elsewhere in it */
};

void shell_assert_refusal(const struct shell_refusal *refusal);

#endif
