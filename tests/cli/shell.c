#include "cli/shell.h"

#include "base/file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

static struct text out, err;

static const char *collect(const char *name, struct text *text)
{
    struct error error;
    text_truncate(text, 0);
    ck_assert_msg(file_read(support_temporary(name), text, &error), "%s", error.message);
    return text_string(text);
}

struct shell_result shell_run(const char *command)
{
    struct text line = {0};
    text_add_format(&line, "cd && PATH='%s':$PATH && (%s) </dev/null >.out 2>.err",
                    support_built(""), command);
    int status = system(text_string(&line));
    text_free(&line);
    ck_assert(WIFEXITED(status));
    return (struct shell_result){WEXITSTATUS(status), collect(".out", &out), collect(".err", &err)};
}

const char *shell_output(const char *command)
{
    struct shell_result result = shell_run(command);
    ck_assert_msg(!result.status && !*result.err, "%s: exit %d: %.500s", command, result.status,
                  result.err);
    return result.out;
}

void shell_assert_refusal(const struct shell_refusal *refusal)
{
    struct shell_result result = shell_run(refusal->command);
    ck_assert_msg(string_starts_with(result.err, refusal->start), "%s: %.500s", refusal->command,
                  result.err);
    ck_assert_contains(result.err, refusal->part);
    ck_assert_str_eq(strchr(result.err, '\n'), "\n");
    ck_assert_int_eq(result.status, refusal->status);
}
