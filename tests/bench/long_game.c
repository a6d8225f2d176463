/* long_game FILE COUNT: saves a game of at least so many commands, ending in a main phase. */
#include "base/words.h"
#include "games/random_player.h"

enum { LIFE = 40, MOST_EFFECTS = 10 };

/* Keeps everybody in the game, and the table about as full as in a real one. */
static void keep_going(const struct session *session, struct text *line)
{
    const struct state *state = session_state(session);
    const struct view *view = session_view(session);
    VEC_EACH (const struct player, player, &state->players) {
        if (player->out)
            text_add_format(line, "revive %s", player->name);
        else if (player->life < LIFE / 4 || player->life > LIFE * 2)
            text_add_format(line, "life %s %d", player->name, LIFE);
        else if (player_counter(player, COUNTER_POISON) > LETHAL_POISON / 2)
            text_add_format(line, "add %s %s -%d", player->name, COUNTER_POISON, LETHAL_POISON);
        if (line->length)
            return;
    }
    VEC_EACH (const struct effect_view, effect, &view->effects)
        if (view->effects.count > MOST_EFFECTS && effect->kind != EFFECT_PLANE && !line->length)
            text_add_format(line, "end @%d", effect->id);
}

/* False if the command was refused, or ended the game and had to be taken back. */
static bool play_one(struct session *session, struct random *random)
{
    struct text line = {0};
    struct error refusal;
    bool idle = session_prompt(session)->kind == PROMPT_NONE;
    if (idle)
        keep_going(session, &line);
    if (!line.length && idle && !one_in(random, 4))
        player_play(random, session, &line);
    if (!line.length)
        player_comply(random, session, &line);
    bool accepted = session_submit(session, text_string(&line), &refusal);
    text_free(&line);
    if (!state_is_over(session_state(session)))
        return accepted;
    session_submit(session, "undo", &refusal);
    session_submit(session, "skip", &refusal);
    return false;
}

static bool play(struct session *session, long long count, struct error *error)
{
    enum { MOST_REFUSALS_IN_A_ROW = 100 };
    struct random random = random_stream("1", "players");
    int refusals = 0;
    while (count > 0 || session_prompt(session)->kind != PROMPT_NONE) {
        refusals = play_one(session, &random) ? 0 : refusals + 1;
        count -= refusals == 0;
        if (refusals == MOST_REFUSALS_IN_A_ROW)
            return error_set(error, "the game is stuck with %lld commands to go", count);
    }
    return true;
}

int main(int argc, char **argv)
{
    long long count;
    if (argc != 3 || !string_to_number(argv[2], &count)) {
        (void)fputs("usage: long_game FILE COUNT\n", stderr);
        return 2;
    }
    struct session_plan plan = {.setup = {.life = LIFE, .seed = "1"}, .shipped_only = true};
    struct arena arena = {0};
    struct error error;
    words_split_commas("Alice,Bob,Carol,Erin", &arena, &plan.setup.players);
    words_split_commas("chaos,ignition,enchantmentchase", &arena, &plan.setup.variants);
    struct session *session = session_new(&plan, argv[1], NULL, &error);
    bool done = session && play(session, count, &error);
    if (!done)
        error_print(&error, stderr);
    session_close(session);
    VEC_FREE(&plan.setup.players);
    VEC_FREE(&plan.setup.variants);
    arena_free(&arena);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
