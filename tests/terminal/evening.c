/* The real program, started from a shell in a tmux of its own, which has a private socket. */
#include "support/support.h"

#include "base/arena.h"
#include "base/file.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_WORDS = 40, PATIENCE_SECONDS = 30, POLL_NANOSECONDS = 10 * 1000 * 1000 };

#define SHELL_PROMPT "shell>"

static struct arena strings;
static char *socket_path;
static struct text output;

/* Runs tmux with the words, which end with NULL, and keeps what it prints. */
static bool run_tmux(const char *const *words)
{
    const char *fixed[] = {"tmux", "-u", "-f", "/dev/null", "-S", socket_path};
    char *arguments[MOST_WORDS] = {0};
    for (int i = 0; i < COUNT_OF(fixed) || words[i - COUNT_OF(fixed)]; i++)
        arguments[i] =
            arena_string(&strings, i < COUNT_OF(fixed) ? fixed[i] : words[i - COUNT_OF(fixed)]);
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        close(ends[0]);
        close(ends[1]);
        execvp(arguments[0], arguments);
        _exit(127);
    }
    close(ends[1]);
    text_truncate(&output, 0);
    char chunk[4096];
    for (ssize_t length; (length = read(ends[0], chunk, sizeof chunk)) > 0;)
        text_add_chars(&output, chunk, (size_t)length);
    close(ends[0]);
    int status;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

#define TMUX(...)                                                                                  \
    ck_assert_msg(run_tmux((const char *[]){__VA_ARGS__, NULL}), "tmux failed; is it installed?")

/* These two run outside the tests, so that the server goes even if one fails. */
static void start_server(void)
{
    socket_path = arena_format(&strings, "%s/tmux", getenv("HOME"));
    run_tmux((const char *[]){"start-server", ";", "set", "-s", "exit-empty", "off", NULL});
}

static void stop_server(void)
{
    run_tmux((const char *[]){"kill-server", NULL});
    text_free(&output);
    arena_free(&strings);
}

static const char *screen(void)
{
    TMUX("capture-pane", "-p");
    return text_string(&output);
}

static void await_text(const char *text, bool present)
{
    time_t deadline = time(NULL) + PATIENCE_SECONDS;
    while ((strstr(screen(), text) != NULL) != present && time(NULL) < deadline)
        nanosleep(&(struct timespec){0, POLL_NANOSECONDS}, NULL);
    const char *shown = text_string(&output);
    const char *foot = shown + (output.length > 1500 ? output.length - 1500 : 0);
    ck_assert_msg((strstr(shown, text) != NULL) == present, "%s \"%s\"; the screen ends:\n%s",
                  present ? "never saw" : "still see", text, foot);
}

/* Keys by tmux's names; then waits for the text. */
static void press(const char *keys, const char *text)
{
    for (; *keys; keys += strspn(keys, " ")) {
        const char *key = arena_chars(&strings, keys, strcspn(keys, " "));
        TMUX("send-keys", "--", key);
        keys += strlen(key);
    }
    await_text(text, true);
}

static void open_shell(void)
{
    support_write(".config/tableside/settings.yaml", "keep-awake: no\n");
    run_tmux((const char *[]){"kill-session", NULL});
    TMUX("new-session", "-d", "-x", "120", "-y", "36", "env",
         arena_format(&strings, "LC_ALL=%s", support_utf8_locale()),
         "ENV=", arena_format(&strings, "PS1=%s", SHELL_PROMPT),
         arena_format(&strings, "HOME=%s", getenv("HOME")), "sh", "-i");
    await_text(SHELL_PROMPT, true);
}

static void launch(const char *options, const char *text)
{
    TMUX("send-keys", "-l",
         arena_format(&strings, "sh -c 'echo $$ >~/pid; exec \"$0\" %s' '%s'", options,
                      support_built("tableside")));
    press("Enter", text);
}

static pid_t program_id(void)
{
    struct text text = {0};
    struct error error;
    ck_assert(file_read(support_temporary("pid"), &text, &error));
    long id = strtol(text_string(&text), NULL, 10);
    text_free(&text);
    ck_assert_int_gt(id, 1);
    return (pid_t)id;
}

/* Opening world 3 and Chaos row 21 change nothing that is tracked; 139 asks who gains 5 life. */
static void play_up_to_a_question(void)
{
    open_shell();
    launch("new --players Ann,Ben,Cat", "Space roll");
    press("r 3 Enter 2 - 6 Enter r 1 3 9 Enter", "Who gains 5 life?");
}

static void answer_after_resuming(void)
{
    launch("", "Who gains 5 life?");
    press("2 Enter", "14 → 19");
}

START_TEST(enter_starts_a_table_with_all_four_panes)
{
    open_shell();
    launch("", "Start the game");
    press("Enter", "Space roll");
    static const char *const parts[] = {"4 Delta", "Planar board", "Command zone", "Chaos Phase"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        await_text(parts[i], true);
    TMUX("resize-window", "-x", "80", "-y", "24");
    press("", "real dice\n 1-4 life and counters  u undo");
}
END_TEST

START_TEST(an_evening_runs_from_set_up_to_recap_and_rematch)
{
    open_shell();
    launch("new --with chaos --rule spite=off", "Start the game");
    press("2 Down Down Enter A n n Enter Z o ë Enter", "Ready for 2 players");
    press("Enter", "Ann rolls on EnchantWorldLand");
    press("r 3 Enter r 2 1 Enter", "n next turn");
    press("2 c 1 5", "40 → 25");
    press("Enter n", "Zoë rolls on Chaos");
    press("r 1 8 4 Enter", "25 → 26");
    press("2 - 2 6 Enter", "/Space");
    press("Space", "Ann has won");
    press("r Enter", "Ann rolls on EnchantWorldLand");
    press("q", SHELL_PROMPT);
}
END_TEST

START_TEST(the_same_question_is_open_after_q)
{
    play_up_to_a_question();
    press("q", SHELL_PROMPT);
    answer_after_resuming();
}
END_TEST

START_TEST(the_same_question_is_open_after_kill_9)
{
    play_up_to_a_question();
    ck_assert_int_eq(kill(program_id(), SIGKILL), 0);
    await_text(SHELL_PROMPT, true);
    open_shell();
    answer_after_resuming();
}
END_TEST

START_TEST(control_keys_and_pasted_text_do_no_harm)
{
    play_up_to_a_question();
    press("C-s 3 - 2", "20 → 18");
    TMUX("set-buffer", "7\nq");
    TMUX("paste-buffer", "-p");
    press("", "Pasted text was left alone");
    press("Enter", "Who gains 5 life?");
    await_text("20 → 18", true);
    press("C-z", SHELL_PROMPT);
    press("f g Enter", "Who gains 5 life?");
    press("C-c", SHELL_PROMPT);
    answer_after_resuming();
}
END_TEST

START_TEST(alt_keys_do_nothing_and_the_number_pad_works)
{
    open_shell();
    launch("new --players Ann,Ben,Cat --with none", "Ann's turn");
    press("M-n M-q M-N M-Enter 3 - 2 Enter", "20 → 18");
    TMUX("send-keys", "-l", "\033Or\033OS\033Ou\033OM\033Oq\033Ol\033Ow\033OM");
    press("", "20 → 27");
    await_text("20 → 15", true);
    await_text("Ann's turn", true);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = support_suite("evening", &tests);
    tcase_add_unchecked_fixture(tests, start_server, stop_server);
    tcase_add_test(tests, enter_starts_a_table_with_all_four_panes);
    tcase_add_test(tests, an_evening_runs_from_set_up_to_recap_and_rematch);
    tcase_add_test(tests, the_same_question_is_open_after_q);
    tcase_add_test(tests, the_same_question_is_open_after_kill_9);
    tcase_add_test(tests, control_keys_and_pasted_text_do_no_harm);
    tcase_add_test(tests, alt_keys_do_nothing_and_the_number_pad_works);
    return suite;
}
