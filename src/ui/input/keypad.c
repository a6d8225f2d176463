#include "ui/input/keypad.h"

#include "ui/app.h"
#include "ui/overlays/overlays.h"
#include "ui/question.h"
#include "ui/widgets/textbox.h"

#include <string.h>

bool digits_handle(struct digits *digits, uint32_t key)
{
    size_t length = strlen(digits->text);
    if (key == KEY_NAMED_BACKSPACE && length) {
        digits->text[length - 1] = '\0';
        return true;
    }
    if (key_digit(key) < 0)
        return false;
    if (length + 1 < sizeof digits->text) {
        digits->text[length] = (char)key;
        digits->text[length + 1] = '\0';
    }
    return true;
}

void keypad_add_seats(struct text *out, const struct state *state, int players)
{
    const char *separator = "";
    for (int seat = 1; seat <= state->players.count; seat++) {
        if (players & PLAYER_BIT(state_seated(state, seat))) {
            text_add_format(out, "%s%d", separator, seat);
            separator = ",";
        }
    }
}

void keypad_command(const struct keypad *keypad, const struct state *state, struct text *out)
{
    static const char *const verbs[] = {"damage", "gain", "lose", "life", "commander"};
    bool nudging = keypad->stage == KEYPAD_NUDGE;
    enum operation nudge = keypad->nudge < 0 ? OPERATION_DAMAGE : OPERATION_GAIN;
    text_add_format(out, "%s ", verbs[nudging ? nudge : keypad->operation]);
    keypad_add_seats(out, state, keypad->players);
    if (nudging) {
        text_add_format(out, " %d", abs(keypad->nudge));
        return;
    }
    text_add_format(out, " %s%s", keypad->negative ? "-" : "",
                    *keypad->amount.text ? keypad->amount.text : "1");
    if (keypad->operation == OPERATION_COMMANDER)
        text_add_format(out, " from %d%s", state_player(state, keypad->attacker)->seat,
                        keypad->partner ? " 2" : "");
    if (keypad->stage == KEYPAD_OTHERS)
        text_add_format(out, " plus %s", *keypad->others.text ? keypad->others.text : "1");
    text_add(out, keypad->lifelink ? " lifelink" : "");
    text_add(out, keypad->undoubled ? " undoubled" : "");
}

static void reset(struct app *app)
{
    app->keypad = (struct keypad){0};
}

static void enter(struct app *app)
{
    struct text command = {0};
    keypad_command(&app->keypad, app_state(app), &command);
    if (app->keypad.stage != KEYPAD_NUDGE || app->keypad.nudge)
        app_submit(app, command.chars);
    text_free(&command);
    reset(app);
}

static void pick(struct app *app, int players)
{
    app->keypad = (struct keypad){.stage = players ? KEYPAD_WHO : KEYPAD_IDLE, .players = players};
}

static bool confirms(uint32_t key)
{
    return key == KEY_NAMED_ENTER || key == ' ';
}

int keypad_neighbour(const struct state *state, int player, int step)
{
    int count = state->players.count;
    int seat = state_player(state, player)->seat;
    for (int i = 1; i < count; i++) {
        int other = state_seated(state, (seat - 1 + count + step * i) % count + 1);
        if (state_is_living(state, other))
            return other;
    }
    return player;
}

static int active_or_first(const struct state *state)
{
    return state->active ? state->active : state_seated(state, 1);
}

static void type_digit(struct app *app, uint32_t key)
{
    const struct state *state = app_state(app);
    int highest = question_highest(session_prompt(app->session));
    struct digits digits = highest > 9 ? app->keypad.answer : (struct digits){0};
    digits_handle(&digits, key);
    int player = strlen(digits.text) == 1 ? state_seated(state, *digits.text - '0') : 0;
    pick(app, PLAYER_BIT(player));
    if (highest >= 0 && *digits.text) {
        app->keypad.stage = KEYPAD_WHO;
        app->keypad.answer = digits;
    } else if (!player && key != KEY_NAMED_BACKSPACE) {
        app_say(app, "The seats are 1 to %d", state->players.count);
    }
}

static bool handle_picking(struct app *app, uint32_t key)
{
    const struct state *state = app_state(app);
    int picked = players_count(app->keypad.players) == 1 ? players_first(app->keypad.players) : 0;
    int player = picked ? picked : active_or_first(state);
    if (key_digit(key) >= 0 || (key == KEY_NAMED_BACKSPACE && app->keypad.stage == KEYPAD_WHO))
        type_digit(app, key);
    else if (key == 'a')
        pick(app, state_living(state));
    else if (key == 'o')
        pick(app, state_living(state) & ~PLAYER_BIT(player));
    else if (key == KEY_NAMED_LEFT || key == KEY_NAMED_RIGHT)
        pick(app,
             PLAYER_BIT(picked ? keypad_neighbour(state, picked, key == KEY_NAMED_LEFT ? -1 : 1)
                               : player));
    else
        return false;
    return true;
}

/* Passes over the victim, and stops at a second commander that the game knows of. */
static void next_attacker(struct keypad *keypad, const struct state *state, int step)
{
    int victim = players_first(keypad->players);
    const struct player *attacker = state_player(state, keypad->attacker);
    if (step > 0 && !keypad->partner && keypad->attacker != victim &&
        (attacker->commanders.count > 1 ||
         player_commander_damage(state_player(state, victim), keypad->attacker, 1))) {
        keypad->partner = true;
        return;
    }
    keypad->partner = false;
    keypad->attacker = keypad_neighbour(state, keypad->attacker, step);
    if (keypad->attacker == victim)
        keypad->attacker = keypad_neighbour(state, victim, step);
}

static bool operation_of(uint32_t key, enum operation *operation)
{
    static const char keys[] = "-+lsc";
    const char *found = key && key < 0x80 ? strchr(keys, key == '=' ? '+' : (int)key) : NULL;
    if (found)
        *operation = (enum operation)(found - keys);
    return found != NULL;
}

static void begin_amount(struct app *app, enum operation operation)
{
    const struct state *state = app_state(app);
    struct keypad *keypad = &app->keypad;
    if (operation == OPERATION_COMMANDER && players_count(keypad->players) > 1) {
        app_say(app, "A commander damages one player at a time: press a seat, then c");
        reset(app);
        return;
    }
    *keypad = (struct keypad){.stage = KEYPAD_AMOUNT,
                              .players = keypad->players,
                              .operation = operation,
                              .attacker = active_or_first(state)};
    if (keypad->players == PLAYER_BIT(keypad->attacker))
        next_attacker(keypad, state, 1);
}

static bool handle_nudge(struct app *app, uint32_t key)
{
    struct keypad *keypad = &app->keypad;
    if (key != KEY_NAMED_UP && key != KEY_NAMED_DOWN)
        return false;
    keypad->stage = KEYPAD_NUDGE;
    keypad->answer = (struct digits){0};
    keypad->nudge += key == KEY_NAMED_UP ? 1 : -1;
    return true;
}

static bool handle_who(struct app *app, uint32_t key)
{
    struct keypad picked = app->keypad;
    enum operation operation;
    if (handle_picking(app, key) || (picked.players && handle_nudge(app, key)))
        return true;
    if (picked.players && operation_of(key, &operation)) {
        begin_amount(app, operation);
        return true;
    }
    reset(app);
    if (*picked.answer.text && confirms(key))
        question_answer(app, picked.answer.text);
    else if (picked.players && key == 'k')
        counters_open(app, picked.players);
    else if (players_count(picked.players) == 1 &&
             (key == KEY_NAMED_ENTER || app_is_key(app, key, "menu")))
        player_menu_open(app, players_first(picked.players));
    else if (operation_of(key, &operation) || key == 'k')
        app_say(app, "%s is not a seat, so nothing was entered", picked.answer.text);
    else
        return key == KEY_NAMED_ENTER;
    return true;
}

/* The nudge lands, and the key then means what it would with those players still picked. */
static bool leave_nudge(struct app *app, uint32_t key)
{
    int players = app->keypad.players;
    enter(app);
    if (key == KEY_NAMED_ENTER || app->message.kind == MESSAGE_PROBLEM)
        return true;
    pick(app, players);
    return handle_who(app, key);
}

static void handle_sign(struct app *app, enum operation sign)
{
    struct keypad *keypad = &app->keypad;
    bool commander = keypad->operation == OPERATION_COMMANDER;
    if (commander && keypad->stage == KEYPAD_AMOUNT && *keypad->amount.text) {
        keypad->stage = KEYPAD_OTHERS;
    } else if (*keypad->amount.text) {
        /* Most likely Enter was forgotten, and the last digit is the next entry's seat. */
        app_warn(app, "A second sign cancelled the entry; end each one with Enter");
        reset(app);
    } else if (keypad->operation == OPERATION_SET) {
        keypad->negative = sign == OPERATION_DAMAGE;
    } else if (!commander) {
        begin_amount(app, sign);
    }
}

static bool handle_option(struct app *app, uint32_t key)
{
    struct keypad *keypad = &app->keypad;
    bool commander = keypad->operation == OPERATION_COMMANDER;
    if (key == 'w' && (commander || keypad->operation == OPERATION_DAMAGE))
        keypad->undoubled = !keypad->undoubled && session_view(app->session)->doubling > 1;
    else if (commander && key == 'l')
        keypad->lifelink = !keypad->lifelink;
    else if (commander && key == 'p')
        keypad->partner = !keypad->partner;
    else if (commander && (key == KEY_NAMED_TAB || key == KEY_NAMED_BACK_TAB))
        next_attacker(keypad, app_state(app), key == KEY_NAMED_TAB ? 1 : -1);
    else
        return false;
    return true;
}

static void handle_amount(struct app *app, uint32_t key)
{
    struct keypad *keypad = &app->keypad;
    bool others = keypad->stage == KEYPAD_OTHERS;
    enum operation operation;
    if (digits_handle(others ? &keypad->others : &keypad->amount, key) || handle_option(app, key))
        return;
    if (key == KEY_NAMED_BACKSPACE && others)
        keypad->stage = KEYPAD_AMOUNT;
    else if (key == KEY_NAMED_BACKSPACE)
        pick(app, keypad->players);
    else if (confirms(key) && keypad->operation == OPERATION_SET && !*keypad->amount.text)
        app_say(app, "Type the new total first");
    else if (confirms(key))
        enter(app);
    else if (operation_of(key, &operation) && operation <= OPERATION_GAIN)
        handle_sign(app, operation);
    else if (operation_of(key, &operation) && !*keypad->amount.text)
        begin_amount(app, operation);
    else
        app_say(app, "An entry is half typed: Enter makes it, and Esc drops it");
}

/* The French 6 is a minus sign, and stays one after a seat or where the digits are in use. */
static bool minus_is_six(const struct app *app)
{
    const struct keypad *keypad = &app->keypad;
    if (keypad->stage != KEYPAD_IDLE)
        return app->unshifted && (keypad->stage >= KEYPAD_AMOUNT || !keypad->players);
    return app->unshifted ||
           (state_seated(app_state(app), 6) && question_highest(session_prompt(app->session)) < 0);
}

/* Reads a French keyboard's top row as its digits, and notes how the entry was begun. */
static uint32_t shift(struct app *app, uint32_t key)
{
    uint32_t digit = key_shifted_digit(key);
    if (app_bound_text(app, key) || (key == '-' && !minus_is_six(app)))
        digit = 0;
    if (app->keypad.stage <= KEYPAD_WHO && (digit || key_digit(key) >= 0))
        app->unshifted = digit != 0;
    return digit ? digit : key;
}

bool keypad_handle(struct app *app, uint32_t key)
{
    key = shift(app, key);
    enum keypad_stage stage = app->keypad.stage;
    if (stage == KEYPAD_IDLE)
        return handle_picking(app, key);
    if (key == KEY_NAMED_ESCAPE || key == CONTROL_KEY('c'))
        reset(app);
    else if (stage == KEYPAD_WHO)
        return handle_who(app, key);
    else if (stage == KEYPAD_NUDGE)
        return handle_nudge(app, key) || leave_nudge(app, key);
    else
        handle_amount(app, key);
    return true;
}
