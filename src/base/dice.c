#include "base/dice.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { TOO_LARGE = 10000000, LARGEST_BONUS = 1000000 };

static bool scan_number(const char **cursor, int *number)
{
    if (!isdigit((unsigned char)**cursor))
        return false;
    for (*number = 0; isdigit((unsigned char)**cursor); ++*cursor)
        *number = min_int(TOO_LARGE, 10 * *number + (**cursor - '0'));
    return true;
}

bool dice_scan(const char **cursor, int *count, int *sides)
{
    const char *at = *cursor;
    if (!scan_number(&at, count))
        *count = 1;
    if (*at != 'd' && *at != 'D')
        return false;
    if (*++at == '%') {
        *sides = 100;
        at++;
    } else if (!scan_number(&at, sides) || isalpha((unsigned char)*at)) {
        return false;
    }
    *cursor = at;
    return true;
}

bool dice_check_limits(int count, int sides, struct error *error)
{
    if (count < 1 || sides < 1)
        return error_set(error, "there is nothing to roll; use at least one die of one side");
    if (count > DICE_MOST || sides > DICE_MOST_SIDES)
        return error_set(error, "too many dice or sides; the limit is 100 dice of 10,000 sides");
    return true;
}

static bool not_dice(const char *text, struct error *error)
{
    return error_set(error, "\"%s\" is not a dice expression; write it like 2d6 or 1d10+1", text);
}

static bool add_term(const char *text, const char **cursor, int sign, struct dice *dice,
                     struct error *error)
{
    int count;
    int sides;
    if (dice_scan(cursor, &count, &sides)) {
        if (!dice_check_limits(count, sides, error) ||
            !dice_check_limits(dice->count + count, sides, error))
            return false;
        while (count--)
            dice->sides[dice->count++] = sign * sides;
        return true;
    }
    if (!scan_number(cursor, &count))
        return not_dice(text, error);
    dice->bonus += sign * count;
    if (abs(dice->bonus) > LARGEST_BONUS)
        return error_set(error, "too much is added to the dice; the limit is 1,000,000");
    return true;
}

bool dice_parse(const char *text, struct dice *dice, struct error *error)
{
    *dice = (struct dice){0};
    const char *at = text;
    for (int sign = 1;; sign = *at++ == '+' ? 1 : -1) {
        at += strspn(at, " ");
        if (!add_term(text, &at, sign, dice, error))
            return false;
        at += strspn(at, " ");
        if (*at != '+' && *at != '-')
            return (!*at && dice->count) || not_dice(text, error);
    }
}

bool dice_are_digits(int number)
{
    return number >= 11 && number <= 66 && number % 10 >= 1 && number % 10 <= 6;
}

void dice_read_as_digits(struct dice *dice)
{
    if (dice->count == 1 && dice->sides[0] == 66 && !dice->bonus)
        *dice = (struct dice){.count = 2, .sides = {6, 6}, .reads_digits = true};
}

void dice_spell(const struct dice *dice, struct text *out)
{
    if (dice->reads_digits) {
        text_add(out, "d66");
        return;
    }
    for (int i = 0, run = 1; i < dice->count; i++, run++) {
        if (i + 1 < dice->count && dice->sides[i + 1] == dice->sides[i])
            continue;
        const char *sign = dice->sides[i] < 0 ? "-" : run <= i ? "+" : "";
        text_add_format(out, "%s%dd%d", sign, run, abs(dice->sides[i]));
        run = 0;
    }
    if (dice->bonus)
        text_add_format(out, "%+d", dice->bonus);
}

int dice_next(const struct dice *dice, int total)
{
    return total + (dice->reads_digits && total % 10 == 6 ? 5 : 1);
}

int dice_lowest(const struct dice *dice)
{
    if (dice->reads_digits)
        return 11;
    int total = dice->bonus;
    for (int i = 0; i < dice->count; i++)
        total += min_int(1, dice->sides[i]);
    return total;
}

int dice_highest(const struct dice *dice)
{
    if (dice->reads_digits)
        return 66;
    int total = dice->bonus;
    for (int i = 0; i < dice->count; i++)
        total += max_int(-1, dice->sides[i]);
    return total;
}

int dice_total(const struct dice *dice, const int *faces)
{
    if (dice->reads_digits)
        return 10 * faces[0] + faces[1];
    int total = dice->bonus;
    for (int i = 0; i < dice->count; i++)
        total += dice->sides[i] < 0 ? -faces[i] : faces[i];
    return total;
}

int dice_roll(const struct dice *dice, struct random *random, int *faces)
{
    int unseen[DICE_MOST] = {0};
    faces = faces ? faces : unseen;
    for (int i = 0; i < dice->count; i++)
        faces[i] = random_die(random, abs(dice->sides[i]));
    return dice_total(dice, faces);
}

double *dice_odds(const struct dice *dice)
{
    size_t size = (size_t)(dice_highest(dice) - dice_lowest(dice) + 1) * sizeof(double);
    double *odds = mem_zeroed(size);
    if (dice->reads_digits) {
        for (int total = 11; total <= 66; total = dice_next(dice, total))
            odds[total - 11] = 1.0 / 36;
        return odds;
    }
    double *sums = mem_zeroed(size);
    odds[0] = 1;
    for (int die = 0, totals = 1; die < dice->count; die++) {
        int sides = abs(dice->sides[die]);
        totals += sides - 1;
        for (int i = 0; i < totals; i++)
            sums[i] = odds[i] + (i ? sums[i - 1] : 0);
        for (int i = 0; i < totals; i++)
            odds[i] = (sums[i] - (i >= sides ? sums[i - sides] : 0)) / sides;
    }
    free(sums);
    return odds;
}

bool dice_read_total(const struct dice *dice, const char *text, int *total, struct error *error)
{
    int lowest = dice_lowest(dice);
    int highest = dice_highest(dice);
    long long number = 0;
    bool read = string_to_number(text, &number);
    if (strcmp(text, "00") == 0 && highest == 100)
        number = 100;
    if (strcmp(text, "000") == 0 && (highest == 200 || highest == 1000))
        number = highest;
    if (dice->reads_digits &&
        (!read || number < lowest || number > highest || !dice_are_digits((int)number)))
        return error_set(error, "these dice cannot show %s; enter two digits from 1 to 6", text);
    if (!read || number < lowest || number > highest)
        return error_set(error, "these dice cannot show %s; enter a number from %d to %d", text,
                         lowest, highest);
    *total = (int)number;
    return true;
}
