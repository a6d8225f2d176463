#include "rules/engine/prompt.h"

#include "game/codec/fields.h"
#include "rules/engine/agenda.h"

void prompt_derive(const struct content *content, const struct state *state, struct pool *pool,
                   struct prompt *prompt)
{
    if (!state->agenda.count)
        return;
    struct state scratch;
    log_list log = {0};
    struct error error;
    state_copy(&scratch, state);
    struct rules rules = {content, &scratch, pool, &log, &error};
    agenda_run(&rules);
    *prompt = rules.prompt;
    rules.prompt = (struct prompt){0};
    rules_finish(&rules);
    VEC_FREE(&log);
    state_free(&scratch);
}

const struct choice *prompt_choice(const struct prompt *prompt, int number)
{
    VEC_EACH (const struct choice, choice, &prompt->options)
        if (choice->number == number)
            return choice;
    return NULL;
}

void prompt_free(struct prompt *prompt)
{
    VEC_FREE(&prompt->options);
    arena_free(&prompt->arena);
    *prompt = (struct prompt){0};
}
