/* The arrows, while the answers to a question lie around a point. */
#include "ui/input/keypad.h"

#include <stdio.h>

static const struct choice *lying_at(const struct prompt *prompt, int x, int y)
{
    VEC_EACH (const struct choice, choice, &prompt->options)
        if (choice->x == x && choice->y == y && (x || y))
            return choice;
    return NULL;
}

/* Two arrows at right angles aim at the corner between them. */
bool keypad_aim(struct keypad *keypad, const struct prompt *prompt, uint32_t key)
{
    int east = (key == KEY_NAMED_RIGHT) - (key == KEY_NAMED_LEFT);
    int north = (key == KEY_NAMED_UP) - (key == KEY_NAMED_DOWN);
    const struct choice *straight = lying_at(prompt, east, north);
    if (prompt->kind != PROMPT_QUESTION || !straight || keypad->stage > KEYPAD_WHO)
        return false;
    long long number = 0;
    string_to_number(keypad->answer.text, &number);
    const struct choice *aimed = number <= AMOUNT_LIMIT ? prompt_choice(prompt, (int)number) : NULL;
    const struct choice *corner =
        aimed ? lying_at(prompt, aimed->x + east, aimed->y + north) : NULL;
    keypad_reset(keypad);
    keypad->stage = KEYPAD_WHO;
    snprintf(keypad->answer.text, sizeof keypad->answer.text, "%d",
             (corner ? corner : straight)->number % 100);
    return true;
}
