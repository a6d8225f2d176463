#include "rules/table/house.h"

#include "base/name.h"
#include "game/setup.h"

#include <string.h>

#define PLANAR_VARIANTS VARIANT_IGNITION "," VARIANT_PLANECHASE "," VARIANT_ENCHANTMENTCHASE
#define DECK_VARIANTS VARIANT_PLANECHASE "," VARIANT_ENCHANTMENTCHASE

static bool is_die(const char *value)
{
    return strlen(value) == 6 && strspn(value, "cbw") == 6 && value[0] == 'c' && value[5] == 'w';
}

static bool is_set_list(const char *value)
{
    return *value && !value[strspn(value, "abcdefghijklmnopqrstuvwxyz0123456789-_, ")];
}

const struct house_option house_options[] = {
    {"spite",
     {"always", "once", "off"},
     VARIANT_CHAOS,
     "How often a dying player gets a Spite Roll"},
    {"spite-for", {"life", "any"}, VARIANT_CHAOS, "Which losses earn one: 0 life only, or any"},
    {"world-refill", {"no", "yes"}, VARIANT_CHAOS, "Roll a new world when the last is destroyed"},
    {"jackpot",
     {"empties", "keeps"},
     VARIANT_CHAOS,
     "Whether Time Crawl's Jackpot empties when won"},
    {"die",
     {"cbbbbw", "ccbbbw", "cccbbw", "cbbbww", "ccbbww"},
     PLANAR_VARIANTS,
     "Six faces: c chaos, b blank, w planeswalk",
     is_die},
    {"cooldown",
     {"refill", "walk"},
     VARIANT_IGNITION,
     "Bar a plane just left for a refill, or a walk"},
    {"pools", {"ask", "deal"}, VARIANT_IGNITION, "Choose pools and decider, or let chance"},
    {"pool-size", {"3", "4", "5"}, VARIANT_IGNITION, "How many planes a dealt pool holds"},
    {"sets",
     {"all", "ohop", "opc2", "moc", "who"},
     VARIANT_IGNITION "," VARIANT_PLANECHASE,
     "Planes of these sets only: ohop,opc2,moc,who",
     is_set_list},
    {"sorceries",
     {"no", "yes"},
     VARIANT_ENCHANTMENTCHASE,
     "Add the ten sorceries to the starter deck"},
    {"king-loss", {"down", "up"}, "chess", "Which way a dead King's loss is rounded"},
    {"commander-life", {"yes", "no"}, NULL, "Commander damage also lowers the life total"},
    {"shuffle", {"yes", "no"}, PLANAR_VARIANTS, "Shuffle the decks, or keep them as listed"},
    {"dice", {"app", "real"}, NULL, "The program rolls, or asks for real dice"},
    {"decks", {"app", "real"}, DECK_VARIANTS, "The program keeps the decks, or you do"},
    {0},
};

static const struct house_option *find_option(const char *name)
{
    for (const struct house_option *option = house_options; option->name; option++)
        if (string_equal(option->name, name))
            return option;
    return NULL;
}

static bool list_rules(const char *name, struct error *error)
{
    struct nearest nearest = {.typed = name};
    struct text all = {0};
    for (const struct house_option *option = house_options; option->name; option++) {
        nearest_consider(&nearest, option->name);
        text_add_format(&all, "%s%s", all.length ? ", " : "use one of ", option->name);
    }
    error_set(error, "there is no house rule \"%s\"; %s", name,
              nearest_hint(&nearest, text_string(&all)).text);
    text_free(&all);
    return false;
}

static bool list_values(const struct house_option *option, const char *value, struct error *error)
{
    struct text all = {0};
    for (int i = 0; option->values[i]; i++) {
        text_separate(&all, option->values[i + 1] ? ", " : " or ");
        text_add_format(&all, "%s=%s", option->name, option->values[i]);
    }
    error_set(error, "the house rule %s cannot be \"%s\"; write %s%s%s", option->name, value,
              option->accepts ? "something like " : "", text_string(&all),
              option->accepts == is_die ? ", with c first and w last" : "");
    text_free(&all);
    return false;
}

/* Splits NAME=VALUE in place. */
static const struct house_option *parse(char *assignment, const char **value, struct error *error)
{
    char *equals = strchr(assignment, '=');
    *value = equals ? equals + 1 : "";
    if (equals)
        *equals = '\0';
    const struct house_option *option = find_option(assignment);
    if (!option)
        return list_rules(assignment, error), NULL;
    if (option->accepts ? option->accepts(*value) : name_index(*value, option->values) >= 0)
        return option;
    return list_values(option, *value, error), NULL;
}

static void store(struct state *state, const char *name, const char *value)
{
    VEC_EACH (struct house_rule, rule, &state->rules) {
        if (string_equal(rule->name, name)) {
            rule->value = value;
            return;
        }
    }
    *VEC_ADD(&state->rules) = (struct house_rule){name, value};
}

bool house_set(struct state *state, struct pool *pool, const char *assignment, struct error *error)
{
    struct text folded = {0};
    name_fold(&folded, assignment);
    char *copy = text_take(&folded);
    const char *value;
    const struct house_option *option = parse(copy, &value, error);
    if (option && state)
        store(state, option->name, pool_string(pool, value));
    free(copy);
    return option != NULL;
}

bool house_check(const char *assignment, struct error *error)
{
    return house_set(NULL, NULL, assignment, error);
}

const char *house_value(const struct state *state, const char *name)
{
    VEC_EACH (const struct house_rule, rule, &state->rules)
        if (string_equal(rule->name, name) && rule->value)
            return rule->value;
    const struct house_option *option = find_option(name);
    return option ? option->values[0] : NULL;
}

bool house_is(const struct state *state, const char *name, const char *value)
{
    return string_equal(house_value(state, name), value);
}
