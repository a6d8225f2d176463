#include "cli/options.h"

#include "base/name.h"
#include "base/words.h"

#include <string.h>

enum { DEFAULT_LIFE = 20, MOST_ROLLS = 100000000, HELP_COLUMN = 22 };

enum option_id {
    OPTION_PLAYERS,
    OPTION_FIRST,
    OPTION_LIFE,
    OPTION_WITH,
    OPTION_RULE,
    OPTION_DECK,
    OPTION_PLANES,
    OPTION_ENCHANTMENTS,
    OPTION_CHART,
    OPTION_SEED,
    OPTION_GAME, /* this and those after it say nothing about a new game */
    OPTION_THEME,
    OPTION_JSON,
    OPTION_COUNT,
    OPTION_HISTOGRAM,
    OPTION_FOLLOW,
};

static const struct option {
    const char *name;
    const char *value; /* NULL if it takes none */
    unsigned groups;
    const char *help;
} table[] = {
    [OPTION_PLAYERS] = {"--players", "A,B,C", OPTIONS_GAME, "2 to 8 names, clockwise"},
    [OPTION_FIRST] = {"--first", "NAME", OPTIONS_GAME,
                      "who starts, or random; else the first named"},
    [OPTION_LIFE] = {"--life", "N", OPTIONS_GAME, "starting life; 20 by default"},
    [OPTION_WITH] = {"--with", "LIST", OPTIONS_GAME, "variants, or none; chaos by default"},
    [OPTION_RULE] = {"--rule", "NAME=VALUE", OPTIONS_GAME, "a house rule; repeatable"},
    [OPTION_DECK] = {"--deck", "NAME=FILE", OPTIONS_GAME, "a decklist for that deck; repeatable"},
    [OPTION_PLANES] = {"--planes", "FILE", OPTIONS_GAME, "short for --deck planes=FILE"},
    [OPTION_ENCHANTMENTS] = {"--enchantments", "FILE", OPTIONS_GAME,
                             "short for --deck enchantments=FILE"},
    [OPTION_CHART] = {"--chart", "FILE", OPTIONS_CONTENT,
                      "add a chart, or replace its namesake; repeatable"},
    [OPTION_SEED] = {"--seed", "N", OPTIONS_CONTENT, "repeatable dice"},
    [OPTION_GAME] = {"--game", "FILE", OPTIONS_GAME, "the game file; continued if it exists"},
    [OPTION_THEME] = {"--theme", "NAME", OPTIONS_SCREEN, "the dashboard's colours"},
    [OPTION_JSON] = {"--json", NULL, OPTIONS_SCRIPT, "run: print only the final state"},
    [OPTION_COUNT] = {"-n", "COUNT", OPTIONS_ROLL, "roll: how many times"},
    [OPTION_HISTOGRAM] = {"--histogram", NULL, OPTIONS_ROLL,
                          "roll: draw seen against expected counts"},
    [OPTION_FOLLOW] = {"--follow", NULL, OPTIONS_ROLL, "roll: make the rolls that a row leads to"},
};

static bool read_number(const struct option *option, const char *value, int highest, int *number,
                        struct error *error)
{
    long long read = 0;
    if (!string_to_number(value, &read) || read < 1 || read > highest)
        return error_set(error, "%s cannot be \"%.60s\"; give a number from 1 to %d", option->name,
                         value, highest);
    *number = (int)read;
    return true;
}

static bool read_seed(struct setup *setup, const char *value, struct error *error)
{
    long long ignored = 0;
    if (!string_to_number(value, &ignored) || strlen(value) > LONGEST_NAME)
        return error_set(error, "--seed cannot be \"%.60s\"; give a whole number", value);
    setup->seed = value;
    return true;
}

static void read_variants(struct options *options, const char *value)
{
    string_list *variants = &options->plan.setup.variants;
    options->variants_given = true;
    variants->count = 0;
    if (!name_equal(value, "none"))
        words_split_commas(value, &options->arena, variants);
}

static bool read_deck(struct options *options, const char *value, struct error *error)
{
    size_t length = strcspn(value, "=");
    if (!length || !value[length] || !value[length + 1])
        return error_set(error, "--deck cannot be \"%.60s\"; write it like planes=my.deck", value);
    *VEC_ADD(&options->plan.setup.decks) = (struct deck_order){
        .deck = arena_chars(&options->arena, value, length), .file = value + length + 1};
    return true;
}

static bool apply(struct options *options, enum option_id id, const char *value,
                  struct error *error)
{
    struct setup *setup = &options->plan.setup;
    options->sets_up |= id < OPTION_GAME;
    switch (id) {
    case OPTION_PLAYERS:
        setup->players.count = 0;
        words_split_commas(value, &options->arena, &setup->players);
        break;
    case OPTION_FIRST:
        setup->first = value;
        break;
    case OPTION_LIFE:
        options->life_given = true;
        return read_number(&table[id], value, AMOUNT_LIMIT, &setup->life, error);
    case OPTION_WITH:
        read_variants(options, value);
        break;
    case OPTION_RULE:
        *VEC_ADD(&setup->rules) = value;
        break;
    case OPTION_DECK:
        return read_deck(options, value, error);
    case OPTION_PLANES:
    case OPTION_ENCHANTMENTS:
        *VEC_ADD(&setup->decks) =
            (struct deck_order){.deck = table[id].name + strlen("--"), .file = value};
        break;
    case OPTION_CHART:
        *VEC_ADD(&options->plan.chart_files) = value;
        break;
    case OPTION_SEED:
        return read_seed(setup, value, error);
    case OPTION_GAME:
        options->game_file = value;
        break;
    case OPTION_THEME:
        options->theme = value;
        break;
    case OPTION_JSON:
        options->json = true;
        break;
    case OPTION_COUNT:
        return read_number(&table[id], value, MOST_ROLLS, &options->count, error);
    case OPTION_HISTOGRAM:
        options->histogram = true;
        break;
    case OPTION_FOLLOW:
        options->follow = true;
        break;
    }
    return true;
}

static const struct option *find_option(const char *name, unsigned groups, struct error *error)
{
    struct nearest nearest = {.typed = name};
    for (const struct option *option = table; option < table + COUNT_OF(table); option++) {
        bool is_named = strcmp(option->name, name) == 0;
        if (is_named && (option->groups & groups))
            return option;
        if (is_named) {
            error_set(error, "%s does not go with this command; see tableside --help", name);
            return NULL;
        }
        if (option->groups & groups)
            nearest_consider(&nearest, option->name);
    }
    error_set(error, "unknown option %.60s; %s", name,
              nearest_hint(&nearest, "see tableside --help").text);
    return NULL;
}

/* Takes --name VALUE, --name=VALUE, -n VALUE and -nVALUE, and leaves the cursor on the last word.
 */
static bool read_option(struct options *options, char *const **cursor, unsigned groups,
                        struct error *error)
{
    const char *word = **cursor;
    size_t length = word[1] == '-' ? strcspn(word, "=") : 2;
    const char *value = word[length] ? word + length + (word[length] == '=') : NULL;
    const char *name = arena_chars(&options->arena, word, length);
    const struct option *option = find_option(name, groups, error);
    if (!option)
        return false;
    if (!option->value && value)
        return error_set(error, "%s takes no value; write it alone", name);
    if (option->value && !value && (*cursor)[1] && !string_starts_with((*cursor)[1], "--"))
        value = *++*cursor;
    if (option->value && (!value || !*value))
        return error_set(error, "%s needs a value; write %s %s", name, name, option->value);
    return apply(options, (enum option_id)(option - table), value ? value : "", error);
}

bool options_parse(struct options *options, char *const *arguments, unsigned groups,
                   struct error *error)
{
    options->plan.setup.life = DEFAULT_LIFE;
    *VEC_ADD(&options->plan.setup.variants) = "chaos";
    bool only_operands = false;
    for (char *const *at = arguments; *at; at++) {
        if (only_operands || (*at)[0] != '-' || !(*at)[1])
            *VEC_ADD(&options->operands) = *at;
        else if (string_equal(*at, "--"))
            only_operands = true;
        else if (string_equal(*at, "--help") || string_equal(*at, "-h"))
            options->help = true;
        else if (!read_option(options, &at, groups, error))
            return false;
    }
    return true;
}

void options_free(struct options *options)
{
    VEC_FREE(&options->plan.setup.players);
    VEC_FREE(&options->plan.setup.variants);
    VEC_FREE(&options->plan.setup.rules);
    VEC_FREE(&options->plan.setup.decks);
    VEC_FREE(&options->plan.chart_files);
    VEC_FREE(&options->operands);
    arena_free(&options->arena);
}

void options_print_help(unsigned groups)
{
    for (const struct option *option = table; option < table + COUNT_OF(table); option++)
        if (option->groups & groups)
            printf("  %s %-*s%s\n", option->name, HELP_COLUMN - (int)strlen(option->name),
                   option->value ? option->value : "", option->help);
}
