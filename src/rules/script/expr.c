#include "rules/script/expr.h"

#include "base/dice.h"
#include "rules/engine/rules.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_TEXT = 500, LONGEST_WORD = 200, DEEPEST = 32, DEEPEST_SURVEY = 2 };

struct parser {
    const char *at;
    const struct expr_world *world;
    struct error *error;
    int subject;
    int depth;
    int surveys; /* who(), lowest() and the like that are open */
    int dice;
    bool failed;
};

static struct term parse_any(struct parser *parser);
static struct term parse_primary(struct parser *parser);

int term_number(struct term term)
{
    return term.is_players ? players_count(term.number) : term.number;
}

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

size_t expr_name_length(const char *text)
{
    size_t length = 0;
    if (!is_letter(*text))
        return 0;
    while (is_letter(text[length]) || isdigit((unsigned char)text[length]) ||
           (text[length] == '-' && is_letter(text[length + 1])))
        length++;
    return length;
}

static struct term number(long long value)
{
    return (struct term){.number = rules_clamp(value)};
}

static struct term stop(struct parser *parser)
{
    parser->failed = true;
    parser->at = "";
    return number(0);
}

static struct term fail(struct parser *parser, const char *message)
{
    if (!parser->failed)
        error_set(parser->error, "%s", message);
    return stop(parser);
}

static bool accept(struct parser *parser, const char *token)
{
    while (*parser->at == ' ')
        parser->at++;
    if ((*parser->at | ' ') !=
        (*token | ' ')) /* most tries end here; that bit is the letter case */
        return false;
    size_t length = strlen(token);
    if (strncasecmp(parser->at, token, length) != 0 ||
        (is_letter(*token) && expr_name_length(parser->at) != length))
        return false;
    parser->at += length;
    return true;
}

static void expect(struct parser *parser, const char *token, const char *complaint)
{
    if (!accept(parser, token))
        fail(parser, complaint);
}

static void close_bracket(struct parser *parser)
{
    expect(parser, ")",
           "a bracket is not closed; add a ), and put quotes round a text with commas");
}

static void take_word(struct parser *parser, size_t length, char word[LONGEST_WORD])
{
    size_t kept = length < LONGEST_WORD ? length : LONGEST_WORD - 1;
    memcpy(word, parser->at, kept);
    word[kept] = '\0';
    parser->at += length;
}

/* Who a name is about: "life of target". */
static int parse_owner(struct parser *parser)
{
    if (!accept(parser, "of"))
        return parser->subject;
    struct term owner = parse_primary(parser);
    if (!owner.is_players && owner.number)
        fail(parser, "\"of\" wants a player after it; write it like \"life of target\"");
    return owner.is_players ? players_first(owner.number) : 0;
}

static struct term parse_counter(struct parser *parser)
{
    char name[LONGEST_WORD];
    take_word(parser, strcspn(parser->at, ")"), name);
    close_bracket(parser);
    int owner = parse_owner(parser);
    return number(parser->world->counter(parser->world->context, name, owner));
}

enum survey { SURVEY_WHO, SURVEY_LOWEST, SURVEY_HIGHEST, SURVEY_TOTAL };

static long long tally(enum survey survey, long long so_far, int value, int player, bool first)
{
    if (survey == SURVEY_WHO)
        return value ? so_far | PLAYER_BIT(player) : so_far;
    if (survey == SURVEY_TOTAL)
        return so_far + value;
    return first || (value < so_far) == (survey == SURVEY_LOWEST) ? value : so_far;
}

static int parse_among(struct parser *parser)
{
    struct term among = parse_any(parser);
    if (!among.is_players)
        fail(parser, "players must follow this comma; write it like \"lowest(life, opponents)\"");
    return among.number & parser->world->everybody;
}

/* Reads the same text once for each player. */
static struct term parse_survey(struct parser *parser, enum survey survey)
{
    if (++parser->surveys > DEEPEST_SURVEY)
        return fail(parser, "who, lowest, highest and total nest too deeply; save a part with set");
    const char *start = parser->at;
    int subject = parser->subject;
    long long result = 0;
    bool first = true;
    parse_any(parser);
    int among = accept(parser, ",") ? parse_among(parser) : parser->world->everybody;
    const char *end = parser->at;
    for (int player = 1; player <= MOST_PLAYERS && !parser->failed; player++) {
        if (!(among & PLAYER_BIT(player)))
            continue;
        parser->at = start;
        parser->subject = player;
        result = tally(survey, result, term_number(parse_any(parser)), player, first);
        first = false;
    }
    parser->at = parser->failed ? parser->at : end;
    parser->subject = subject;
    parser->surveys--;
    close_bracket(parser);
    return (struct term){rules_clamp(result), survey == SURVEY_WHO};
}

static struct term parse_extreme(struct parser *parser, int (*pick)(int, int))
{
    int a = term_number(parse_any(parser));
    expect(parser, ",", "min and max take two amounts; write \"min(a, b)\", with the quotes");
    int b = term_number(parse_any(parser));
    close_bracket(parser);
    return number(pick(a, b));
}

static struct term parse_half(struct parser *parser, bool up)
{
    int whole = term_number(parse_any(parser)) + up;
    close_bracket(parser);
    return number((whole - (whole < 0)) / 2);
}

static struct term parse_call(struct parser *parser, const char *name)
{
    static const char *const surveys[] = {"who", "lowest", "highest", "total"};
    for (int i = 0; i < COUNT_OF(surveys); i++)
        if (strcasecmp(name, surveys[i]) == 0)
            return parse_survey(parser, (enum survey)i);
    if (strcasecmp(name, "min") == 0 || strcasecmp(name, "max") == 0)
        return parse_extreme(parser, strcasecmp(name, "min") == 0 ? min_int : max_int);
    if (strcasecmp(name, "half-up") == 0 || strcasecmp(name, "half-down") == 0)
        return parse_half(parser, strcasecmp(name, "half-up") == 0);
    if (strcasecmp(name, "counter") == 0)
        return parse_counter(parser);
    return fail(parser, "no such word takes brackets; use min, max, half-up, half-down, lowest, "
                        "highest, total, who or counter");
}

static struct term parse_name(struct parser *parser)
{
    char name[LONGEST_WORD];
    take_word(parser, expr_name_length(parser->at), name);
    if (accept(parser, "("))
        return parse_call(parser, name);
    int owner = parse_owner(parser);
    struct term term = {0};
    if (parser->failed || !parser->world->look_up(parser->world->context, name, owner, &term))
        return stop(parser);
    return term;
}

static struct term roll(struct parser *parser, int count, int sides)
{
    int total = 0;
    if (parser->surveys)
        return fail(parser,
                    "dice cannot be rolled inside these brackets; save them first with dice");
    if (!dice_check_limits(count, sides, parser->error) ||
        !dice_check_limits(parser->dice += count, sides, parser->error) ||
        !parser->world->roll(parser->world->context, count, sides, &total))
        return stop(parser);
    return number(total);
}

static struct term parse_digits(struct parser *parser)
{
    long long value = 0;
    for (; isdigit((unsigned char)*parser->at); parser->at++) {
        value = 10 * value + (*parser->at - '0');
        if (value > AMOUNT_LIMIT)
            return fail(parser, "a number is over the limit of 999,999,999; make it smaller");
    }
    return number(value);
}

static struct term parse_operand(struct parser *parser)
{
    int count;
    int sides;
    if (accept(parser, "-"))
        return number(-term_number(parse_primary(parser)));
    if (accept(parser, "(")) {
        struct term inner = parse_any(parser);
        close_bracket(parser);
        return inner;
    }
    if (dice_scan(&parser->at, &count, &sides))
        return roll(parser, count, sides);
    if (isdigit((unsigned char)*parser->at))
        return parse_digits(parser);
    if (is_letter(*parser->at))
        return parse_name(parser);
    return fail(parser, "something is missing; put a number, dice or a name there");
}

static struct term parse_primary(struct parser *parser)
{
    if (++parser->depth > DEEPEST)
        return fail(parser, "it nests deeper than the limit of 32; save a part with set");
    struct term term = parse_operand(parser);
    parser->depth--;
    return term;
}

static struct term parse_product(struct parser *parser)
{
    struct term term = parse_primary(parser);
    while (accept(parser, "*") || accept(parser, "×"))
        term = number((long long)term_number(term) * term_number(parse_primary(parser)));
    return term;
}

static struct term parse_sum(struct parser *parser)
{
    struct term term = parse_product(parser);
    for (;;) {
        if (accept(parser, "+"))
            term = number((long long)term_number(term) + term_number(parse_product(parser)));
        else if (accept(parser, "-") || accept(parser, "–"))
            term = number((long long)term_number(term) - term_number(parse_product(parser)));
        else
            return term;
    }
}

static struct term parse_comparison(struct parser *parser)
{
    static const struct {
        const char *sign;
        bool if_less, if_equal, if_more;
    } signs[] = {{"<=", true, true, false},  {">=", false, true, true}, {"!=", true, false, true},
                 {"==", false, true, false}, {"=", false, true, false}, {"<", true, false, false},
                 {">", false, false, true}};
    struct term left = parse_sum(parser);
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (!accept(parser, signs[i].sign))
            continue;
        struct term right = parse_sum(parser);
        bool by_identity =
            left.is_players && right.is_players && signs[i].if_less == signs[i].if_more;
        int a = by_identity ? left.number : term_number(left);
        int b = by_identity ? right.number : term_number(right);
        return number((a < b && signs[i].if_less) || (a == b && signs[i].if_equal) ||
                      (a > b && signs[i].if_more));
    }
    return left;
}

static struct term parse_negation(struct parser *parser)
{
    int nots = 0;
    while (accept(parser, "not"))
        nots++;
    struct term term = parse_comparison(parser);
    return nots ? number((term.number != 0) != nots % 2) : term;
}

static struct term parse_all(struct parser *parser)
{
    struct term term = parse_negation(parser);
    while (accept(parser, "and"))
        term = number(parse_negation(parser).number && term.number);
    return term;
}

static struct term parse_any(struct parser *parser)
{
    struct term term = parse_all(parser);
    while (accept(parser, "or"))
        term = number(parse_all(parser).number || term.number);
    return term;
}

bool expr_evaluate(const char *text, const struct expr_world *world, int subject, struct term *term,
                   struct error *error)
{
    *term = number(0);
    if (strlen(text) > LONGEST_TEXT)
        return error_set(error, "it is over the limit of 500 characters; save a part with set");
    struct parser parser = {.at = text, .world = world, .error = error, .subject = subject};
    struct term result = parse_any(&parser);
    if (parser.failed)
        return false;
    if (*parser.at)
        return error_set(error, "\"%s\" is left over; join amounts with +, - or *", parser.at);
    *term = result;
    return true;
}
