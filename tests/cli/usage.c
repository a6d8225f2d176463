#include "base/text.h"
#include "cli/shell.h"

#include <string.h>

static const struct shell_refusal refusals[] = {
    {"tableside rol", 2, "tableside: unknown command", "did you mean \"roll\"?"},
    {"tableside run --playres A,B", 2, "tableside: unknown option", "mean \"--players\""},
    {"tableside run --players", 2, "tableside: --players needs a value", "A,B,C"},
    {"tableside run --players --json", 2, "tableside: --players needs a value", "A,B,C"},
    {"tableside run --players A,B --json=yes", 2, "tableside: --json", "no value"},
    {"tableside run --players A,B one two", 2, "tableside: ", "\"two\""},
    {"tableside roll --players A,B", 2, "tableside: --players", "does not go with"},
    {"tableside run", 2, "tableside: ", "--players"},
    {"tableside run --game absent", 2, "tableside: ", "does not exist"},
    {"tableside run --players A", 2, "tableside: ", "8"},
    {"tableside run --players A,B,C,D,E,F,G,H,I", 2, "tableside: ", "8"},
    {"tableside run --players Ann,ANN", 2, "tableside: ", "ANN"},
    {"tableside run --players A,all", 2, "tableside: ", "all"},
    {"tableside run --players A,B --first Carol", 2, "tableside: ", "Carol"},
    {"tableside run --players A,B --life 0", 2, "tableside: --life", "from 1"},
    {"tableside run --players A,B --life 1000000000", 2, "tableside: --life", "999999999"},
    {"tableside run --players A,B --seed x", 2, "tableside: --seed", "number"},
    {"tableside run --players A,B --with chaso", 2, "tableside: ", "chaos"},
    {"tableside run --players A,B --with ignition,planechase", 2, "tableside: ", "lanechase"},
    {"tableside run --players A,B --rule spite=maybe", 2, "tableside: ", "always"},
    {"tableside new --players A", 2, "tableside: ", "8"},
    {"tableside new --with chaso", 2, "tableside: ", "chaos"},
    {"tableside \"$(printf '\\033[2J')\"", 2, "tableside: unknown command \"\xef\xbf\xbd[2J", ";"},
    {"tableside", 1, "tableside: ", "terminal"},
    {"tableside new --players A,B", 1, "tableside: ", "terminal"},
    {"tableside --help >&-", 1, "tableside: ", "cannot write the output"},
};

START_TEST(wrong_usage_gets_one_clear_line)
{
    shell_assert_refusal(&refusals[_i]);
}
END_TEST

START_TEST(help_names_every_command_and_option_in_80_columns)
{
    static const char *const words[] = {
        " new ",   " run ",    " roll ",      " check ", " games ",        " log ",   " cards ",
        " deck ",  "--first",  "--players",   "--life",  "--with",         "--game",  "--seed",
        "--chart", "--planes", "--histogram", "--json",  "--enchantments", "--theme", "--rule"};
    const char *help = shell_output("tableside --help");
    for (int i = 0; i < COUNT_OF(words); i++)
        ck_assert_contains(help, words[i]);
    for (const char *line = help; *line; line += strcspn(line, "\n") + 1)
        ck_assert_uint_le(strcspn(line, "\n"), 80);
}
END_TEST

START_TEST(a_command_has_help_of_its_own)
{
    const char *help = shell_output("tableside roll --help");
    ck_assert_contains(help, "--histogram");
    ck_assert_ptr_null(strstr(help, "--players"));
    ck_assert_str_eq(shell_output("tableside --version"), "tableside " PACKAGE_VERSION "\n");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = support_suite("usage", &tests);
    tcase_add_loop_test(tests, wrong_usage_gets_one_clear_line, 0, COUNT_OF(refusals));
    tcase_add_test(tests, help_names_every_command_and_option_in_80_columns);
    tcase_add_test(tests, a_command_has_help_of_its_own);
    return suite;
}
