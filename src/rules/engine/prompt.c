#include "rules/engine/prompt.h"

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
