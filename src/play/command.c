#include "play/command.h"

#include "base/name.h"
#include "play/commands/call.h"
#include "rules/engine/agenda.h"
#include "rules/script/script.h"

#include <string.h>

static const struct command *const tables[] = {roll_commands,   turn_commands,   life_commands,
                                               player_commands, effect_commands, planar_commands,
                                               table_commands,  history_commands};

const struct command *command_at(int index)
{
    for (int i = 0; i < COUNT_OF(tables); i++)
        for (const struct command *command = tables[i]; command->name; command++)
            if (index-- == 0)
                return command;
    return NULL;
}

const struct command *command_find(const char *name)
{
    for (int i = 0; i < COUNT_OF(tables); i++)
        for (const struct command *command = tables[i]; command->name; command++)
            if (name_equal(command->name, name))
                return command;
    return NULL;
}

bool command_applies(const struct command *command, const struct state *state)
{
    for (const char *need = command->needs; need; need = strchr(need, ',')) {
        need += *need == ',';
        size_t length = strcspn(need, ",");
        VEC_EACH (const struct name_item, variant, &state->variants)
            if (strlen(variant->name) == length && strncmp(variant->name, need, length) == 0)
                return true;
    }
    return !command->needs;
}

static bool run_aid(struct call *call, const struct entry *aid)
{
    int player;
    const char *card = NULL;
    call->name = aid->command;
    call->usage = aid->card_prompt ? "P CARD" : "P";
    if (!state_has_variant(call->state, aid->variant) &&
        !rules_forbid(call->rules, "%s belongs to another variant; start a game --with %s",
                      aid->command, aid->variant))
        return false;
    if (!call_game_goes_on(call) || !call_living_player(call, &player) ||
        (aid->card_prompt && !(card = call_text(call, "the card's name", NULL))) ||
        !call_done(call))
        return false;
    script_start(call->rules, aid, player, card);
    return true;
}

static bool refuse_unknown(struct call *call, const char *name)
{
    const entry_list *variants = &call->rules->content->variants;
    struct nearest nearest = {.typed = name};
    for (int i = 0; command_at(i); i++)
        nearest_consider(&nearest, command_at(i)->name);
    for (int i = 0; i < variants->count; i++)
        if (variants->at[i]->command)
            nearest_consider(&nearest, variants->at[i]->command);
    return call_refuse(call, "this game has no command \"%s\"; %s", name,
                       nearest_hint(&nearest, "tableside(1) lists them, with their variants").text);
}

bool call_dispatch(struct call *call)
{
    const char *name = call_word(call, "a command");
    if (!name)
        return false;
    const struct command *command = command_find(name);
    const struct entry *aid = command ? NULL : content_aid(call->rules->content, name);
    if (!command)
        return aid ? run_aid(call, aid) : refuse_unknown(call, name);
    if (!command_applies(command, call->state))
        return call_refuse(call, "%s has no use in this game; it needs one of these variants: %s",
                           command->name, command->needs);
    call->name = command->name;
    call->usage = command->usage;
    return command->run(call);
}

bool call_line(struct attempt *attempt, struct rules *rules, const char *line)
{
    struct call call = {attempt, rules, rules->state, .name = "", .usage = ""};
    bool done = words_split(line, &call.words, rules->error);
    if (done && !call.words.list.count)
        attempt->outcome = OUTCOME_NOTHING;
    else if (done)
        done = call_dispatch(&call);
    words_free(&call.words);
    return done;
}

bool command_run(struct attempt *attempt, const char *line, struct error *error)
{
    struct rules rules = {attempt->content, &attempt->state, attempt->pool, &attempt->log, error};
    /* The first run only finds out what the game is waiting for. */
    agenda_run(&rules);
    rules.refused = false;
    bool done = call_line(attempt, &rules, line) &&
                (attempt->outcome != OUTCOME_CHANGE || agenda_run(&rules));
    if (!done && !error->column)
        error->column = 1 + (int)strspn(line, " \t");
    attempt->forcible = !done && rules.forcible;
    rules_finish(&rules);
    return done;
}
