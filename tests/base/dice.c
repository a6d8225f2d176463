#include "base/dice.h"
#include "support/support.h"

#include <stdlib.h>

static struct dice parsed(const char *text)
{
    struct dice dice;
    struct error error;
    ck_assert_msg(dice_parse(text, &dice, &error), "%s", error.message);
    return dice;
}

static const struct {
    const char *text;
    int lowest, highest;
} ranges[] = {
    {"1d200", 1, 200},        {"d6", 1, 6},       {"D20", 1, 20},
    {"d%", 1, 100},           {"2d10", 2, 20},    {"1d6-1", 0, 5},
    {"2d6 + 1d4 + 3", 6, 19}, {"1d6-1d4", -3, 5}, {"100d10000", 100, 1000000},
};

START_TEST(dice_span_their_range)
{
    struct dice dice = parsed(ranges[_i].text);
    ck_assert_int_eq(dice_lowest(&dice), ranges[_i].lowest);
    ck_assert_int_eq(dice_highest(&dice), ranges[_i].highest);
}
END_TEST

static const struct {
    const char *text, *complaint;
} refused[] = {
    {"", "like 2d6"},
    {"7", "like 2d6"},
    {"d", "like 2d6"},
    {"2d6+", "like 2d6"},
    {"2d6x", "like 2d6"},
    {"0d6", "at least one"},
    {"1d0", "at least one"},
    {"101d6", "100 dice"},
    {"60d6+41d4", "100 dice"},
    {"1d10001", "10,000"},
    {"99999999999d6", "100 dice"},
    {"d6+99999999999", "1,000,000"},
};

START_TEST(bad_dice_are_refused_with_a_fix)
{
    struct dice dice;
    struct error error;
    ck_assert(!dice_parse(refused[_i].text, &dice, &error));
    ck_assert_contains(error.message, refused[_i].complaint);
}
END_TEST

START_TEST(two_dice_peak_in_the_middle)
{
    struct dice dice = parsed("2d10");
    double *odds = dice_odds(&dice);
    ck_assert_double_eq_tol(odds[2 - 2], 0.01, 1e-12);
    ck_assert_double_eq_tol(odds[11 - 2], 0.10, 1e-12);
    ck_assert_double_eq_tol(odds[20 - 2], 0.01, 1e-12);
    free(odds);
}
END_TEST

START_TEST(all_zeros_are_the_highest_total)
{
    struct dice hundred = parsed("d100");
    struct dice two_hundred = parsed("d200");
    struct error error;
    int total = 0;
    ck_assert(dice_read_total(&hundred, "00", &total, &error) && total == 100);
    ck_assert(dice_read_total(&two_hundred, "000", &total, &error) && total == 200);
    ck_assert(dice_read_total(&two_hundred, "007", &total, &error) && total == 7);
    ck_assert(!dice_read_total(&two_hundred, "0", &total, &error));
    ck_assert(!dice_read_total(&two_hundred, "201", &total, &error));
}
END_TEST

START_TEST(the_generator_is_splitmix64)
{
    /* The reference implementation's first outputs for the seed 1234567. */
    struct random random = {.key = 1234567};
    ck_assert_uint_eq(random_next(&random), 6457827717110365317U);
    ck_assert_uint_eq(random_next(&random), 3203168211198807973U);
}
END_TEST

START_TEST(a_die_is_fair)
{
    enum { SIDES = 6, EACH = 10000 };
    struct random random = random_stream("1", "dice");
    int seen[SIDES + 1] = {0};
    for (int i = 0; i < SIDES * EACH; i++)
        seen[random_die(&random, SIDES)]++;
    double chi_square = 0;
    for (int face = 1; face <= SIDES; face++)
        chi_square += (double)(seen[face] - EACH) * (seen[face] - EACH) / (double)EACH;
    /* The 0.1% point for five degrees of freedom. */
    ck_assert_double_lt(chi_square, 20.52);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = support_suite("dice", &tests);
    tcase_add_loop_test(tests, dice_span_their_range, 0, COUNT_OF(ranges));
    tcase_add_loop_test(tests, bad_dice_are_refused_with_a_fix, 0, COUNT_OF(refused));
    tcase_add_test(tests, two_dice_peak_in_the_middle);
    tcase_add_test(tests, all_zeros_are_the_highest_total);
    tcase_add_test(tests, the_generator_is_splitmix64);
    tcase_add_test(tests, a_die_is_fair);
    return suite;
}
