/*
 * Seeded random keys, pastes and sizes. Whatever they do, the way back to the table stays open.
 * MONKEY_RUNS asks for more runs than the usual ten.
 */
#include "support/rig.h"

#include "base/random.h"
#include "base/utf8.h"
#include "game/codec/fields.h"

#include <string.h>

enum { EVENTS = 1200, DEEPEST = 6 };

static const char *const variants[] = {
    "chaos,ignition,enchantmentchase", "chaos,planechase", "chess,romus", "none", "chaos",
};

static uint32_t random_key(struct random *random)
{
    static const char usual[] = "    1122334-+ckpnnudfxem";
    switch (random_die(random, 10)) {
    case 1:
    case 2:
        return KEY_NAMED_ENTER;
    case 3:
        return KEY_NAMED_ENTER + (uint32_t)random_die(random, KEY_NAMED_F1 - KEY_NAMED_ENTER);
    case 4:
    case 5:
        return (uint32_t)random_die(random, 127);
    case 6:
        if (random_die(random, 8) == 1)
            return (uint32_t)random_die(random, 0xd7ff);
        return random_die(random, 2) == 1 ? KEY_NAMED_ESCAPE : KEY_NAMED_DOWN;
    default:
        return (uint32_t)usual[random_die(random, (int)strlen(usual)) - 1];
    }
}

static void act(struct random *random)
{
    int choice = random_die(random, 60);
    int x = random_die(random, 130);
    int y = random_die(random, 40);
    if (choice == 1)
        rig_resize(x, y);
    else if (choice == 2)
        rig_resize(x % 8 + 1, y % 8 + 1);
    else if (choice == 3)
        rig_send((struct event){EVENT_PASTE, .text = "q\nn \"日本\xff\033[2J"});
    else if (choice == 4)
        rig_send((struct event){EVENT_WHEEL, .x = x, .y = y, .lines = random_die(random, 7) - 4});
    else
        rig_send((struct event){EVENT_KEY, random_key(random)});
}

static bool screen_is_clean(void)
{
    for (const char *at = rig_screen(); *at;) {
        uint32_t character = utf8_next(&at);
        if (character != '\n' && utf8_is_control(character))
            return false;
    }
    return true;
}

START_TEST(random_keys_do_no_harm)
{
    struct random random = random_stream("monkey", "keys");
    random.position = (uint64_t)_i << 32;
    rig_new(FEWEST_PLAYERS + _i % 7, variants[_i % COUNT_OF(variants)]);
    bool clean = true;
    int deepest = 0;
    for (int i = 0; i < EVENTS; i++) {
        act(&random);
        clean = clean && screen_is_clean();
        deepest = max_int(deepest, rig_app()->overlays.count);
    }
    ck_assert(clean);
    ck_assert_int_le(deepest, DEEPEST);
    ck_assert_int_gt(rig_app()->context.revision, 10);

    rig_resize(80, 24);
    for (int i = 0; i <= DEEPEST; i++)
        rig_press("escape");
    ck_assert_shows("? help");

    struct error error;
    struct session *saved = session_read(session_path(rig_app()->context.session), &error);
    ck_assert_msg(saved, "%s", error.message);
    struct text difference = {0};
    state_diff(rig_state(), session_state(saved), &difference);
    ck_assert_str_eq(text_string(&difference), "");
    text_free(&difference);
    session_close(saved);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = rig_suite("monkey", &tests);
    const char *asked = getenv("MONKEY_RUNS");
    long long runs = 10;
    if (asked)
        string_to_number(asked, &runs);
    tcase_add_loop_test(tests, random_keys_do_no_harm, 0, (int)runs);
    return suite;
}
