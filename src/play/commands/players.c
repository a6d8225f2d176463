/* Commands about the players themselves: commanders, titles, seats, and who is in the game. */
#include "base/utf8.h"
#include "play/commands/slips.h"
#include "rules/table/death.h"
#include "rules/table/seats.h"
#include "rules/table/start.h"
#include "rules/view/view.h"

enum { LONGEST_CARD_NAME = 150 };

/* Reads "P [2]", and makes that commander exist. So many words must still follow a 2. */
static struct commander *read_commander(struct call *call, int words_after, int *player)
{
    if (!call_living_player(call, player))
        return NULL;
    bool second = call->next + words_after < call->words.list.count && call_accept(call, "2");
    struct player *owner = state_player(call->state, *player);
    while (owner->commanders.count <= second)
        (void)VEC_ADD(&owner->commanders);
    return &owner->commanders.at[second];
}

static void log_tax(struct call *call, int player, const struct commander *commander,
                    const char *deed)
{
    const struct player *owner = state_player(call->state, player);
    const char *unnamed = commander == owner->commanders.at ? "commander" : "second commander";
    rules_log(call->rules, LOG_COUNTER, player, "%s's %s %s; its tax is {%d}", owner->name,
              commander->name ? commander->name : unnamed, deed, TAX_PER_CAST * commander->casts);
}

static bool cast(struct call *call)
{
    int player;
    struct commander *commander = read_commander(call, 0, &player);
    if (!commander)
        return false;
    commander->casts = min_int(commander->casts + 1, AMOUNT_LIMIT / TAX_PER_CAST);
    log_tax(call, player, commander, "is cast");
    return call_done(call);
}

static bool correct_tax(struct call *call)
{
    int player;
    int tax;
    struct commander *commander = read_commander(call, 1, &player);
    if (!commander || !call_number(call, 0, AMOUNT_LIMIT, &tax))
        return false;
    if (tax % TAX_PER_CAST)
        return call_refuse(call, "a tax rises by {2} at a time; use an even number");
    commander->casts = tax / TAX_PER_CAST;
    log_tax(call, player, commander, "is corrected");
    return call_done(call);
}

static bool name_commander(struct call *call)
{
    int player;
    struct commander *commander = read_commander(call, 1, &player);
    if (!commander || !(commander->name = call_text(call, "the name", NULL)))
        return false;
    if (utf8_length(commander->name) > LONGEST_CARD_NAME)
        return call_refuse(call, "this name is over the limit of 150 characters; shorten it");
    rules_log(call->rules, LOG_NOTE, player, "%s plays %s", state_name(call->state, player),
              commander->name);
    return true;
}

static bool give_title(struct call *call, int *holder, const char *title)
{
    if (call_accept(call, "none"))
        *holder = 0;
    else if (!call_living_player(call, holder))
        return false;
    rules_log(call->rules, LOG_COUNTER, *holder, "%s %s", state_name(call->state, *holder), title);
    return call_done(call);
}

static bool monarch(struct call *call)
{
    return give_title(call, &call->state->monarch, "is the monarch");
}

static bool initiative(struct call *call)
{
    return give_title(call, &call->state->initiative, "has the initiative");
}

static bool read_leaver(struct call *call, int *player, const char **reason)
{
    return call_living_player(call, player) &&
           (!call_has_more(call) || (*reason = call_text(call, "the reason", NULL)));
}

static bool out(struct call *call)
{
    int player;
    const char *reason = NULL;
    if (!read_leaver(call, &player, &reason))
        return false;
    death_put_out(call->rules, player, reason);
    return true;
}

static bool defeat(struct call *call)
{
    int player;
    const char *reason = "lost to a card";
    if (!call_game_goes_on(call) || !read_leaver(call, &player, &reason))
        return false;
    death_defeat(call->rules, player, reason);
    return true;
}

static bool revive(struct call *call)
{
    int player;
    if (!call_player(call, &player))
        return false;
    if (slips_brought_back(call->attempt->history, player) && state_is_living(call->state, player))
        return call_done(call);
    if (state_is_living(call->state, player))
        return call_refuse(call, "%s is still in the game; name a player who is out",
                           state_name(call->state, player));
    death_revive(call->rules, player);
    return call_done(call);
}

static bool stay(struct call *call)
{
    int id;
    if (!call_living_player(call, &id))
        return false;
    struct player *player = state_player(call->state, id);
    player->cannot_lose = !player->cannot_lose;
    player->out_reason = NULL;
    rules_log(call->rules, LOG_NOTE, id, "%s %s", player->name,
              player->cannot_lose ? "cannot lose for now" : "can lose again");
    return call_done(call);
}

static bool rename_player(struct call *call)
{
    int player;
    const char *name;
    struct error error;
    if (!call_player(call, &player) || !(name = call_text(call, "the new name", NULL)))
        return false;
    if (!start_check_name(name, &error))
        return call_refuse(call, "%s", error.message);
    int namesake = call_find_player(call->state, name);
    if (namesake && namesake != player)
        return call_refuse(call, "another player is called %s; use another name", name);
    rules_log(call->rules, LOG_NOTE, player, "%s is now called %s", state_name(call->state, player),
              name);
    state_player(call->state, player)->name = name;
    return true;
}

static bool seat(struct call *call)
{
    int player;
    int number;
    if (!call_player(call, &player) || !call_number(call, 1, call->state->players.count, &number))
        return false;
    seats_move(call->state, player, number);
    rules_log(call->rules, LOG_NOTE, player, "%s moves to seat %d", state_name(call->state, player),
              number);
    return call_done(call);
}

#define GROUP "Players"

const struct command player_commands[] = {
    {"cast", "P [2]", GROUP, "Cast a commander: its tax rises by {2}", NULL, cast},
    {"tax", "P [2] N", GROUP, "Correct a commander's tax", NULL, correct_tax},
    {"name-commander", "P [2] NAME", GROUP, "Name a commander", NULL, name_commander},
    {"monarch", "P|none", GROUP, "Make a player the monarch", NULL, monarch},
    {"initiative", "P|none", GROUP, "Give a player the initiative", NULL, initiative},
    {"out", "P [TEXT]", GROUP, "A player concedes or leaves, at once", NULL, out},
    {"defeat", "P [TEXT]", GROUP,
     "A player loses to an empty library or a card; Grahame is offered", NULL, defeat},
    {"revive", "P", GROUP, "Bring a player back into the game", NULL, revive},
    {"stay", "P", GROUP, "A player cannot lose, until this is given again", NULL, stay},
    {"rename", "P NAME", GROUP, "Rename a player", NULL, rename_player},
    {"seat", "P N", GROUP, "Move a player, with all they have, to another seat", NULL, seat},
    {0},
};
