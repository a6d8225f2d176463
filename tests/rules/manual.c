/* The manual has every command and house rule, and spells each command as the program does. */
#include "base/file.h"
#include "play/command.h"
#include "rules/table/house.h"
#include "support/support.h"

#include <string.h>

static struct text manual(void)
{
    struct text text = {0};
    struct error error;
    ck_assert_msg(file_read(support_source("man/tableside.1"), &text, &error), "%s", error.message);
    return text;
}

START_TEST(the_manual_lists_the_commands_and_no_others)
{
    struct text page = manual();
    int count = 0;
    for (const struct command *command; (command = command_at(count)); count++) {
        struct text item = {0};
        text_add_format(&item, "\n.It Ic %s%s%s%s\n", command->name,
                        *command->usage ? " Li \"" : "", command->usage,
                        *command->usage ? "\"" : "");
        ck_assert_contains(page.chars, item.chars);
        text_free(&item);
    }
    const char *end = strstr(page.chars, "\n.Sh HOUSE RULES");
    for (const char *at = strstr(page.chars, "\n.Sh COMMANDS");
         (at = strstr(at + 1, "\n.It Ic ")) && at < end;)
        count--;
    ck_assert_int_eq(count, 0);
    text_free(&page);
}
END_TEST

START_TEST(the_manual_lists_the_house_rules_with_their_defaults)
{
    struct text page = manual();
    for (const struct house_option *option = house_options; option->name; option++) {
        struct text item = {0};
        text_add_format(&item, "\n.It Li %s=%s", option->name, option->values[0]);
        for (int i = 1; !option->accepts && option->values[i]; i++)
            text_add_format(&item, "|%s", option->values[i]);
        ck_assert_contains(page.chars, item.chars);
        text_free(&item);
    }
    text_free(&page);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = support_suite("manual", &tests);
    tcase_add_test(tests, the_manual_lists_the_commands_and_no_others);
    tcase_add_test(tests, the_manual_lists_the_house_rules_with_their_defaults);
    return suite;
}
