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

bool command_hides_aid(const char *name)
{
    /* Those of the first release, when no aid could take a command's name. Never add to it. */
    static const char names[] =
        " roll dice answer pass fork counter tune skip next turn extra-turn skip-turn reverse"
        " jackpot win draw damage lose gain pay life commander add cast tax name-commander monarch"
        " initiative out defeat revive stay rename seat use end note annotate mark tally world"
        " planar planeswalk chaos pool deal decider destination plane enchantment peek bottom"
        " shuffle random flip throw rule force undo redo reroll retract move ";
    struct text word = {0};
    text_add_char(&word, ' ');
    name_lower(&word, name);
    text_add_char(&word, ' ');
    bool hides = strstr(names, word.chars) != NULL;
    text_free(&word);
    return hides;
}

static bool run_aid(struct call *call)
{
    script_start(call->rules, call->command.aid, call_value(call, "P"), call_text(call, "CARD"));
    return true;
}

struct command command_named(const struct content *content, const struct state *state,
                             const char *name)
{
    const struct command *command = command_find(name);
    const struct entry *aid = content_aid(content, name);
    if (aid && (!command || (state_has_variant(state, aid->variant) && !command_hides_aid(name))))
        return (struct command){aid->command, aid->card_prompt ? "P CARD" : "P", aid->variant,
                                aid->text,    aid->variant, run_aid, TRAIT_ENTRY | TRAIT_IN_PLAY,
                                .aid = aid};
    return command ? *command : (struct command){0};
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

/* Gives the place of the first word that does not fit. */
static int parse(struct call *call, const struct content *content)
{
    call->command = command_named(content, call->state, call->words.list.at[call->place].text);
    usage_free(&call->usage);
    usage_read(&call->usage, call->command.name ? call->command.usage : "");
    return usage_match(&call->usage, &call->words, call->place + 1);
}

void call_recall(struct call *call, const struct content *content, const char *line)
{
    struct error ignored;
    if (words_split(line, &call->words, &ignored) && call_skip_force(call))
        parse(call, content);
}

bool call_dispatch(struct call *call)
{
    const struct command *command = &call->command;
    int misfit = parse(call, call->rules->content);
    if (!command->name)
        return refuse_unknown(call, call->words.list.at[call->place].text);
    if (!command_applies(command, call->state)) {
        if (!command->aid)
            return call_refuse(call, "%s has no use in this game; it needs one of these variants: %s",
                               command->name, command->needs);
        if (!rules_forbid(call->rules, "%s belongs to another variant; start a game --with %s",
                          command->name, command->needs))
            return false;
    }
    return (!(command->traits & TRAIT_IN_PLAY) || call_game_goes_on(call)) &&
           call_check_arguments(call, misfit) && command->run(call);
}

bool call_line(struct attempt *attempt, struct rules *rules, const char *line)
{
    struct call call = {attempt, rules, rules->state};
    bool done = words_split(line, &call.words, rules->error);
    if (done && !call.words.list.count)
        attempt->outcome = OUTCOME_NOTHING;
    else if (done)
        done = call_dispatch(&call);
    call_free(&call);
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
