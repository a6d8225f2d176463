/* Text as it is built, read, compared and split. */
#include "base/file.h"
#include "base/name.h"
#include "base/pool.h"
#include "base/utf8.h"
#include "base/words.h"
#include "support/support.h"

#include <limits.h>

START_TEST(a_text_grows_past_its_first_block)
{
    struct text text = {0};
    text_add(&text, "<");
    text_add_format(&text, "%0500d>", 7);
    ck_assert_uint_eq(text.length, 502);
    ck_assert_str_eq(text_string(&text) + 499, "07>");
    text_free(&text);
}
END_TEST

START_TEST(only_whole_numbers_are_numbers)
{
    long long number = 0;
    ck_assert(string_to_number("-12", &number) && number == -12);
    ck_assert(string_to_number("+007", &number) && number == 7);
    ck_assert(string_to_number("99999999999999999999999", &number) && number > 999999999);
    ck_assert(!string_to_number("", &number) && !string_to_number("-", &number));
    ck_assert(!string_to_number("1.5", &number) && !string_to_number("3 ", &number));
}
END_TEST

START_TEST(a_pool_keeps_one_copy_of_each_string)
{
    struct pool pool = {0};
    const char *first = pool_string(&pool, "Akoum");
    for (int i = 0; i < 2000; i++)
        pool_string(&pool, arena_format(&pool.arena, "%d", i));
    ck_assert_ptr_eq(pool_chars(&pool, "Akoum Hellkite", 5), first);
    ck_assert_ptr_ne(pool_string(&pool, "Akou"), first);
    ck_assert_ptr_null(pool_string(&pool, ""));
    pool_free(&pool);
}
END_TEST

static const char *const unclean[] = {
    "\x1b[2J",          "a\tb",     "\x7f",         "\xc2\x9b", "\xe9", "\xc0\xaf", "\xed\xa0\x80",
    "\xf4\x90\x80\x80", "\xe2\x80", "\xe2\x80\xa8",
};

START_TEST(control_characters_and_bad_bytes_are_replaced)
{
    struct text text = {0};
    ck_assert(!utf8_is_clean(unclean[_i]));
    utf8_add_clean(&text, unclean[_i]);
    ck_assert(utf8_is_clean(text_string(&text)));
    ck_assert_contains(text_string(&text), "\xef\xbf\xbd");
    text_free(&text);
}
END_TEST

START_TEST(a_prefix_never_splits_a_character)
{
    ck_assert_uint_eq(utf8_prefix_bytes("aé€", 2), 1);
    ck_assert_uint_eq(utf8_prefix_bytes("aé€", 5), 3);
    ck_assert_uint_eq(utf8_prefix_bytes("aé€", 99), 6);
    ck_assert_int_eq(utf8_length("aé€🎲"), 4);
}
END_TEST

static const char *const namesakes[][2] = {
    {"Naar Isle", "NAAR isle"}, {"Lim-Dûl", "lim–dul"}, {"Raven's Run", "Raven’s Run"},
    {"Æther", "aether"},        {"Łukasz", "łukasz"},   {"ДИМА", "дима"},
    {"Zoë", "Zoe\xcc\x88"},
};

START_TEST(names_are_equal_as_people_type_them)
{
    ck_assert(name_equal(namesakes[_i][0], namesakes[_i][1]));
    ck_assert(name_equal(namesakes[_i][1], namesakes[_i][0]));
    ck_assert(!name_equal(namesakes[_i][0], "Naar"));
}
END_TEST

START_TEST(the_nearest_names_come_first)
{
    struct nearest nearest = {.typed = "Akuom"};
    nearest_consider(&nearest, "Bant");
    ck_assert_str_eq(nearest_hint(&nearest, "try again").text, "try again");
    nearest_consider(&nearest, "Akuom Refuge");
    nearest_consider(&nearest, "Akoum");
    ck_assert_str_eq(nearest_hint(&nearest, "").text,
                     "did you mean \"Akoum\" or \"Akuom Refuge\"?");
}
END_TEST

#define BYTES(literal) literal, sizeof(literal) - 1

static const struct {
    const char *bytes;
    size_t length;
} saved[] = {
    {BYTES("é’\nb\n")},
    {BYTES("\xef\xbb\xbfé’\r\nb\r\n")},
    {BYTES("é’\rb\r")},
    {BYTES("\xe9\x92\r\nb\r\n")},
    {BYTES("é\x92\n\xef\xbb\xbf"
           "b\n")},
    {BYTES("\xff\xfe\xe9\0\x19\x20\r\0\n\0b\0\n\0")},
    {BYTES("\xfe\xff\0\xe9\x20\x19\0\n\0b\0\n")},
    {BYTES("\xe9\0\x19\x20\n\0b\0\n\0")},
};

START_TEST(every_way_of_saving_gives_the_same_text)
{
    struct text text = {0};
    file_decode(saved[_i].bytes, saved[_i].length, &text);
    ck_assert_str_eq(text_string(&text), "é’\nb\n");
    text_free(&text);
}
END_TEST

static const struct {
    const char *bytes;
    size_t length;
    const char *text;
} damaged[] = {
    {BYTES("ab\x81\x80\0c"), "ab\ufffd€\1c"},
    {BYTES("\xff\xfe\x3c\xd8\xb2\xdf\x3c\xd8z\0\0\0\x3c\xd8"), "🎲\ufffdz\1\ufffd"},
    {BYTES("\xfe\xff\0z\0"), "z"},
};

START_TEST(what_cannot_be_decoded_costs_one_character)
{
    struct text text = {0};
    file_decode(damaged[_i].bytes, damaged[_i].length, &text);
    ck_assert_str_eq(text_string(&text), damaged[_i].text);
    text_free(&text);
}
END_TEST

START_TEST(an_endless_file_is_refused_at_the_limit)
{
    struct text text = {0};
    struct error error;
    ck_assert(!file_read("/dev/zero", &text, &error));
    ck_assert_contains(error.message, "4 MiB");
    text_free(&text);
}
END_TEST

START_TEST(words_know_their_columns)
{
    struct words words = {0};
    struct error error;
    ck_assert(words_split("  pool Zoë \"Naar Isle\" a#b # why", &words, &error));
    ck_assert_int_eq(words.list.count, 4);
    ck_assert_str_eq(words.list.at[2].text, "Naar Isle");
    ck_assert_int_eq(words.list.at[2].column, 12);
    ck_assert_str_eq(words.list.at[3].text, "a#b");
    words_free(&words);
    ck_assert(!words_split("note \"open", &words, &error));
    ck_assert_int_eq(error.column, 6);
    words_free(&words);
}
END_TEST

static const char *const awkward[] = {"plain", "two words", "\"Ach! Hans, Run!\"", "#1", ""};

START_TEST(a_quoted_word_reads_back_the_same)
{
    struct text line = {0};
    struct words words = {0};
    struct error error;
    words_add(&line, "note");
    words_add(&line, awkward[_i]);
    ck_assert(words_split(text_string(&line), &words, &error));
    ck_assert_int_eq(words.list.count, 2);
    ck_assert_str_eq(words.list.at[1].text, awkward[_i]);
    words_free(&words);
    text_free(&line);
}
END_TEST

START_TEST(a_plain_run_ends_at_any_other_byte_in_any_place)
{
    char bytes[20];
    for (size_t place = 0; place < sizeof bytes; place++) {
        for (int byte = 0; byte <= 0xff; byte++) {
            memset(bytes, place % 2 ? ' ' : '~', sizeof bytes);
            bytes[place] = (char)byte;
            bool is_plain = byte >= 0x20 && byte <= 0x7e && byte != '"';
            ck_assert_uint_eq(utf8_plain_run(bytes, sizeof bytes, '"'),
                              is_plain ? sizeof bytes : place);
        }
        ck_assert_uint_eq(utf8_plain_run(bytes, place, '"'), place);
    }
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = support_suite("text", &tests);
    tcase_add_test(tests, a_text_grows_past_its_first_block);
    tcase_add_test(tests, only_whole_numbers_are_numbers);
    tcase_add_test(tests, a_pool_keeps_one_copy_of_each_string);
    tcase_add_loop_test(tests, control_characters_and_bad_bytes_are_replaced, 0, COUNT_OF(unclean));
    tcase_add_test(tests, a_plain_run_ends_at_any_other_byte_in_any_place);
    tcase_add_test(tests, a_prefix_never_splits_a_character);
    tcase_add_loop_test(tests, names_are_equal_as_people_type_them, 0, COUNT_OF(namesakes));
    tcase_add_test(tests, the_nearest_names_come_first);
    tcase_add_loop_test(tests, every_way_of_saving_gives_the_same_text, 0, COUNT_OF(saved));
    tcase_add_loop_test(tests, what_cannot_be_decoded_costs_one_character, 0, COUNT_OF(damaged));
    tcase_add_test(tests, an_endless_file_is_refused_at_the_limit);
    tcase_add_test(tests, words_know_their_columns);
    tcase_add_loop_test(tests, a_quoted_word_reads_back_the_same, 0, COUNT_OF(awkward));
    return suite;
}
