/* What a usage makes of words, and what it offers next. */
#include "base/usage.h"

#include "play/command.h"
#include "support/support.h"

#define ATTACK "P N from Q [2] [plus M] [lifelink]"
#define NOTE "TEXT [for P] [until turn|game|N]"
#define POOL "P PLANE...|random|last"

/* Then come "!" and a word that does not fit, or what is offered; "." means that it may end. */
static const struct {
    const char *usage, *line, *read;
} lines[] = {
    {"", "", "."},
    {"", "x", "! x"},
    {"WHO N [undoubled]", "", "WHO"},
    {"WHO N [undoubled]", "Ann 5", "WHO=Ann N=5 undoubled ."},
    {"WHO N [undoubled]", "Ann 5 6", "WHO=Ann N=5 ! 6"},
    {ATTACK, "2 2 from 2 2", "P=2 N=2 from=from from=2 2=2 plus lifelink ."},
    {ATTACK, "B 5 LIFELINK", "P=B N=5 lifelink=LIFELINK from"},
    {ATTACK, "B 5 plus 2 from", "P=B N=5 plus=plus plus=2 from=from Q"},
    {ATTACK, "B 5 A", "P=B N=5 ! A"},
    {"P [2] N", "A 2", "P=A N=2 ."},
    {"P [2] N", "A 2 2", "P=A 2=2 N=2 ."},
    {"N of M", "2 7", "N=2 of=7 ."},
    {"[on CHART] [N]", "", "on N ."},
    {"[on CHART] [N]", "on", "on=on CHART"},
    {"[on CHART] [N]", "on 7 3", "on=on on=7 N=3 ."},
    {"[N...]", "1 2", "N=1 N=2 N ."},
    {POOL, "1", "P=1 PLANE random last"},
    {POOL, "1 random", "P=1 random=random ."},
    {POOL, "1 Akoum Jund", "P=1 PLANE=Akoum PLANE=Jund PLANE ."},
    {NOTE, "for ever until 3", "TEXT=for ever until=until until=3 ."},
    {NOTE, "wait \"for\" it until", "TEXT=wait for it until=until turn game N"},
    {"EFFECT [ACTION] [by P]", "Oath tap it by B", "EFFECT=Oath ACTION=tap it by=by by=B ."},
    {"N|NAME", "The Abyss", "NAME=The Abyss ."},
    {"day|night|none", "dusk", "! dusk"},
};

START_TEST(words_are_read_by_the_usage)
{
    struct words words = {0};
    struct usage usage = {0};
    struct text read = {0};
    struct error error;
    ck_assert(words_split(lines[_i].line, &words, &error));
    ck_assert(usage_read(&usage, lines[_i].usage));
    int misfit = usage_match(&usage, &words, 0);
    VEC_EACH (const struct argument, argument, &usage.arguments)
        text_add_format(&read, " %s=%s", argument->name, argument->text);
    if (misfit < words.list.count) {
        text_add_format(&read, " ! %s", words.list.at[misfit].text);
    } else {
        VEC_EACH (const char *, token, &usage.next)
            text_add_format(&read, " %s", *token);
        text_add(&read, usage.missing ? "" : " .");
    }
    ck_assert_str_eq(read.chars + 1, lines[_i].read);
    text_free(&read);
    usage_free(&usage);
    words_free(&words);
}
END_TEST

static bool is_sound(const char *text)
{
    struct usage usage = {0};
    bool sound = usage_read(&usage, text);
    usage_free(&usage);
    return sound;
}

START_TEST(every_command_has_a_sound_usage)
{
    static const char *const unsound[] = {"[P",     "P]",    "[[P]]",  "a||b",
                                          "PLAYER", "[P N]", "[a b c]"};
    for (int i = 0; i < COUNT_OF(unsound); i++)
        ck_assert_msg(!is_sound(unsound[i]), "%s", unsound[i]);
    command_list commands = {0};
    command_list_all(NULL, NULL, &commands);
    VEC_EACH (const struct command, command, &commands)
        ck_assert_msg(is_sound(command->usage), "%s", command->name);
    VEC_FREE(&commands);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = support_suite("usage", &tests);
    tcase_add_loop_test(tests, words_are_read_by_the_usage, 0, COUNT_OF(lines));
    tcase_add_test(tests, every_command_has_a_sound_usage);
    return suite;
}
