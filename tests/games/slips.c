/* Seeded games that are played twice: with a slip that is put right afterwards, and without it. */
#include "support/support.h"

#include "games/random_player.h"

#include <stdio.h>
#include <string.h>

enum { GAMES = 40, SLIPS = 3, MOST_COMMANDS = 40, PLAYERS = 4 };

struct pair {
    struct random random;
    struct session *slipped;
    struct session *right;
    struct text script; /* of the first, for a failure */
};

static struct session *start(int seed, bool is_plain)
{
    static const char *const names[PLAYERS] = {"A", "B", "C", "D"};
    char text[16];
    struct error error;
    struct session_plan plan = {
        .setup = {.life = is_plain ? 4000 : 40, .first = "A", .seed = text}};
    snprintf(text, sizeof text, "%d", seed);
    for (int i = 0; i < PLAYERS; i++)
        *VEC_ADD(&plan.setup.players) = names[i];
    if (!is_plain)
        *VEC_ADD(&plan.setup.variants) = "chaos";
    struct session *session = session_new(&plan, NULL, NULL, &error);
    ck_assert_msg(session, "%s", error.message);
    VEC_FREE(&plan.setup.players);
    VEC_FREE(&plan.setup.variants);
    return session;
}

/* An entry in two parts, between which a seat goes. */
struct entry_text {
    const char *name;
    char rest[48];
};

static struct entry_text any_entry(struct random *random)
{
    static const char *const forms[][2] = {
        {"damage", "%d"},     {"lose", "%d"},
        {"gain", "%d"},       {"commander", "%d from 1 lifelink"},
        {"add", "energy %d"}, {"add", "energy -%d"},
        {"add", "shield %d"}, {"add", "shield -%d"},
    };
    const char *const *form = forms[any_below(random, COUNT_OF(forms))];
    struct entry_text entry = {form[0]};
    const char *hole = strstr(form[1], "%d");
    snprintf(entry.rest, sizeof entry.rest, "%.*s%d%s", (int)(hole - form[1]), form[1],
             random_die(random, 3), hole + 2);
    return entry;
}

static bool submit(struct pair *pair, struct session *session, const char *line)
{
    struct error error;
    bool accepted = session_submit(session, line, &error);
    if (accepted && session == pair->slipped)
        text_add_format(&pair->script, "%s; ", line);
    return accepted;
}

static bool enter(struct pair *pair, struct session *session, struct entry_text entry, int seat)
{
    char line[80];
    snprintf(line, sizeof line, "%s %d %s", entry.name, seat, entry.rest);
    return submit(pair, session, line);
}

/* False once the games have parted ways, and are no longer each other's measure. */
static bool play_both(struct pair *pair)
{
    bool together = true;
    for (int left = any_below(&pair->random, MOST_COMMANDS / SLIPS); together && left; left--) {
        const struct prompt *one = session_prompt(pair->slipped);
        const struct prompt *other = session_prompt(pair->right);
        if (one->kind != other->kind || !string_equal(one->text, other->text))
            return false;
        struct text line = {0};
        struct entry_text entry = any_entry(&pair->random);
        if (one_in(&pair->random, 2))
            player_comply(&pair->random, pair->slipped, &line);
        else
            text_add_format(&line, "%s %d %s", entry.name, random_die(&pair->random, PLAYERS),
                            entry.rest);
        together = submit(pair, pair->slipped, line.chars) == submit(pair, pair->right, line.chars);
        text_free(&line);
    }
    return together;
}

static bool is_same_player(const struct player *one, const struct player *other)
{
    bool same = one->life == other->life && one->out == other->out &&
                one->counters.count == other->counters.count &&
                player_commander_damage(one, 1, 0) == player_commander_damage(other, 1, 0);
    VEC_EACH (const struct counter, counter, &one->counters)
        same = same && counter->count == player_counter(other, counter->name);
    return same;
}

/* Gives whether all its slips were put right. */
static bool slip_and_mend(struct pair *pair)
{
    char mendings[SLIPS][32];
    for (int i = 0; i < SLIPS; i++) {
        struct entry_text entry = any_entry(&pair->random);
        int right_seat = any_below(&pair->random, PLAYERS + 1);
        if (!play_both(pair) ||
            !enter(pair, pair->slipped, entry, random_die(&pair->random, PLAYERS)) ||
            (right_seat && !enter(pair, pair->right, entry, right_seat)))
            return false;
        int record = history_latest(session_history(pair->slipped));
        if (right_seat)
            snprintf(mendings[i], sizeof mendings[i], "move %d %d", record, right_seat);
        else
            snprintf(mendings[i], sizeof mendings[i], "retract %d", record);
    }
    for (int i = 0, first = any_below(&pair->random, SLIPS); i < SLIPS; i++)
        if (!play_both(pair) || !submit(pair, pair->slipped, mendings[(first + i) % SLIPS]))
            return false;
    return true;
}

static bool play_pair(int seed, bool is_plain)
{
    struct pair pair = {.slipped = start(seed, is_plain), .right = start(seed, is_plain)};
    pair.random = random_stream(session_state(pair.right)->seed, "slips");
    bool mended = slip_and_mend(&pair);
    const struct state *one = session_state(pair.slipped);
    const struct state *other = session_state(pair.right);
    bool same = one->turn == other->turn && one->active == other->active;
    for (int i = 0; i < PLAYERS; i++)
        same = same && is_same_player(&one->players.at[i], &other->players.at[i]);
    ck_assert_msg(mended ? same : !is_plain, "seed %d: %.3000s", seed, text_string(&pair.script));
    session_close(pair.slipped);
    session_close(pair.right);
    text_free(&pair.script);
    return mended;
}

START_TEST(a_plain_game_put_right_equals_the_game_without_the_slips)
{
    for (int seed = 1; seed <= GAMES; seed++)
        play_pair(seed, true);
}
END_TEST

START_TEST(so_does_a_game_of_chaos_magic_unless_that_is_refused)
{
    int mended = 0;
    for (int seed = 1; seed <= GAMES; seed++)
        mended += play_pair(seed, false);
    ck_assert_int_gt(mended, GAMES / 2);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = support_suite("slips", &tests);
    tcase_add_test(tests, a_plain_game_put_right_equals_the_game_without_the_slips);
    tcase_add_test(tests, so_does_a_game_of_chaos_magic_unless_that_is_refused);
    return suite;
}
