#include "play/commands/call.h"

#include "base/name.h"
#include "base/utf8.h"
#include "rules/script/scope.h"

bool call_blame(struct call *call, int place)
{
    bool exists = place >= 0 && place < call->words.list.count;
    call->rules->error->column =
        exists ? call->words.list.at[place].column : call->words.end_column;
    return false;
}

bool call_refuse(struct call *call, const char *format, ...)
{
    struct error reason;
    va_list arguments;
    va_start(arguments, format);
    error_describe(&reason, format, arguments);
    va_end(arguments);
    rules_refuse(call->rules, "%s", reason.message);
    return call_blame(call, call->next - 1);
}

/* For a refusal that what is owed has caused. */
static const char *blame_what_is_owed(struct call *call)
{
    const struct prompt *prompt = &call->rules->prompt;
    call->attempt->skippable = prompt->kind != PROMPT_NONE;
    if (prompt->kind == PROMPT_ROLL)
        return rules_string(call->rules, "%s owes a roll on %s; roll or skip it",
                            state_name(call->state, prompt->player), prompt->chart->title);
    if (prompt->kind == PROMPT_RESPONSE)
        return "a roll is open to responses; pass, or respond to it";
    if (prompt->kind == PROMPT_QUESTION)
        return rules_string(call->rules, "a question is open for %s (%s); %s or skip it",
                            state_name(call->state, prompt->player), prompt->text,
                            prompt->form == QUESTION_POOLS ? "use pool or deal," : "answer");
    return "nothing is owed; \"next\" ends the turn";
}

bool call_refuse_waiting(struct call *call, const char *complaint)
{
    return call_game_goes_on(call) &&
           call_refuse(call, "%s: %s", complaint, blame_what_is_owed(call));
}

bool call_game_goes_on(struct call *call)
{
    return !state_is_over(call->state) ||
           rules_refuse(call->rules, "the game is over; undo to play on");
}

bool call_is_free(struct call *call)
{
    return call_game_goes_on(call) && (call->rules->prompt.kind == PROMPT_NONE ||
                                       rules_forbid(call->rules, "%s", blame_what_is_owed(call)));
}

bool call_has_more(const struct call *call)
{
    return call->next < call->words.list.count;
}

static bool next_is(const struct call *call, const char *keyword)
{
    return call_has_more(call) && !call->words.list.at[call->next].quoted &&
           name_equal(call->words.list.at[call->next].text, keyword);
}

bool call_accept(struct call *call, const char *keyword)
{
    bool is_next = next_is(call, keyword);
    call->next += is_next;
    return is_next;
}

bool call_next_is_number(const struct call *call)
{
    long long number;
    return call_has_more(call) && string_to_number(call->words.list.at[call->next].text, &number);
}

bool call_done(struct call *call)
{
    return !call_has_more(call) ||
           call_refuse(call, "\"%s\" does not belong here; write %s%s%s",
                       call->words.list.at[call->next++].text, call->name, *call->usage ? " " : "",
                       *call->usage ? call->usage : " alone");
}

const char *call_word(struct call *call, const char *what)
{
    if (call_has_more(call))
        return call->words.list.at[call->next++].text;
    call_refuse(call, "%s is missing; write %s %s", what, call->name, call->usage);
    call_blame(call, call->next);
    return NULL;
}

static bool next_is_stop(const struct call *call, const char *const *stops)
{
    while (stops && *stops)
        if (next_is(call, *stops++))
            return true;
    return false;
}

const char *call_text(struct call *call, const char *what, const char *const *stops)
{
    const char *first = call_word(call, what);
    if (!first)
        return NULL;
    struct text text = {0};
    text_add(&text, first);
    while (call_has_more(call) && !next_is_stop(call, stops)) {
        text_separate(&text, " ");
        text_add(&text, call->words.list.at[call->next++].text);
    }
    const char *joined = rules_keep(call->rules, &text);
    if (!joined)
        call_refuse(call, "%s is empty; write %s %s", what, call->name, call->usage);
    return joined;
}

bool call_number(struct call *call, int lowest, int highest, int *number)
{
    const char *word = call_word(call, "a number");
    long long value;
    if (!word)
        return false;
    if (!string_to_number(word, &value))
        return call_refuse(call, "\"%s\" is not a whole number; write %s %s", word, call->name,
                           call->usage);
    if (value > AMOUNT_LIMIT || value < -AMOUNT_LIMIT)
        return call_refuse(call, "%s is over the limit of 999,999,999; use a smaller number", word);
    if (value < lowest && highest == AMOUNT_LIMIT)
        return call_refuse(call, "%s is too low; use %d or more", word, lowest);
    if (value < lowest || value > highest)
        return call_refuse(call, "%s is out of range; use %d to %d", word, lowest, highest);
    *number = (int)value;
    return true;
}

int call_find_player(const struct state *state, const char *word)
{
    long long seat;
    if (string_to_number(word, &seat))
        return seat >= 1 && seat <= MOST_PLAYERS ? state_seated(state, (int)seat) : 0;
    for (int player = 1; player <= state->players.count; player++)
        if (name_equal(state_name(state, player), word))
            return player;
    return 0;
}

static bool find_player(struct call *call, const char *word, bool anybody, int *player)
{
    *player = call_find_player(call->state, word);
    if (*player)
        return anybody || state_is_living(call->state, *player) ||
               call_refuse(call, "%s has left the game; revive them first",
                           state_name(call->state, *player));
    struct text names = {0};
    for (int seat = 1; seat <= call->state->players.count; seat++)
        text_add_format(&names, "%s, ", state_name(call->state, state_seated(call->state, seat)));
    return call_refuse(call, "no player is called \"%s\"; use %sor a seat from 1 to %d", word,
                       rules_keep(call->rules, &names), call->state->players.count);
}

bool call_player(struct call *call, int *player)
{
    const char *word = call_word(call, "a player");
    return word && find_player(call, word, true, player);
}

bool call_living_player(struct call *call, int *player)
{
    const char *word = call_word(call, "a player");
    return word && find_player(call, word, false, player);
}

bool call_who(struct call *call, bool anybody, int *players)
{
    const char *word = call_word(call, "a player");
    if (!word)
        return false;
    struct scope scope = {.content = call->rules->content, .state = call->state};
    *players = scope_everybody(&scope);
    if (name_equal(word, "opponents"))
        *players &= ~PLAYER_BIT(call->state->active);
    if (name_equal(word, "all") || name_equal(word, "opponents"))
        return true;
    string_list names = {0};
    bool found = true;
    *players = 0;
    words_split_commas(word, &call->words.arena, &names);
    for (int i = 0, player = 0; found && i < names.count; i++) {
        found = find_player(call, names.at[i], anybody, &player);
        *players |= PLAYER_BIT(player);
    }
    VEC_FREE(&names);
    return found;
}

const char *call_counter(struct call *call)
{
    bool is_number = call_next_is_number(call);
    const char *name = call_word(call, "the counter's name");
    if (name && (is_number || !*name))
        call_refuse(call, "\"%s\" is no name for a counter; write %s %s", name, call->name,
                    call->usage);
    else if (name && utf8_length(name) > LONGEST_NAME)
        call_refuse(call, "this name is over the limit of 40 characters; shorten it");
    else
        return name;
    return NULL;
}
