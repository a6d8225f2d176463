#include "rules/engine/verb.h"

#include "base/name.h"

static const struct verb *const tables[] = {
    agenda_steps,   turn_steps, roll_steps, response_steps, death_steps,  effect_steps,
    poll_steps,     walk_steps, pool_steps, ignition_steps, chase_steps,  life_verbs,
    question_verbs, roll_verbs, flow_verbs, turn_verbs,     effect_verbs, plane_verbs,
};

const struct verb *verb_find(const char *name)
{
    for (int i = 0; i < COUNT_OF(tables); i++)
        for (const struct verb *verb = tables[i]; verb->name; verb++)
            if (string_equal(verb->name, name))
                return verb;
    return NULL;
}

static const struct verb *find_in_any_case(const char *name)
{
    struct text lower = {0};
    name_lower(&lower, name ? name : "");
    const struct verb *verb = verb_find(text_string(&lower));
    text_free(&lower);
    return verb;
}

const struct verb *verb_for_files(const char *name)
{
    const struct verb *verb = verb_find(name);
    if (!verb)
        verb = find_in_any_case(name);
    return verb && verb->keys ? verb : NULL;
}

const struct verb *verb_at(int index)
{
    for (int i = 0; i < COUNT_OF(tables); i++)
        for (const struct verb *verb = tables[i]; verb->name; verb++)
            if (index-- == 0)
                return verb;
    return NULL;
}
