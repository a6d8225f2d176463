/* A dice expression, and on a second line a total as read off real dice. */
#include "fuzz/fuzz.h"

#include <string.h>

const char fuzz_target[] = "dice";

enum { MOST_TOTALS_TO_SUM = 2000 };

static void check_odds(const struct dice *dice, int totals)
{
    double *odds = dice_odds(dice);
    double sum = 0;
    for (int i = 0; i < totals; i++)
        sum += odds[i];
    fuzz_require(sum > 0.999 && sum < 1.001, "the odds do not add up to 1");
    free(odds);
}

static void use(const struct dice *dice, const char *real)
{
    int lowest = dice_lowest(dice);
    int highest = dice_highest(dice);
    int faces[DICE_MOST];
    struct random random = random_stream(real, fuzz_target);
    int total = dice_roll(dice, &random, faces);
    fuzz_require(total >= lowest && total <= highest, "a roll is out of range");
    fuzz_require(total == dice_total(dice, faces), "the faces do not make the total");
    if (highest - lowest < MOST_TOTALS_TO_SUM)
        check_odds(dice, highest - lowest + 1);

    struct error error = {0};
    if (dice_read_total(dice, real, &total, &error))
        fuzz_require(total >= lowest && total <= highest, "an impossible total was accepted");
    else
        fuzz_check_error(&error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *expression = mem_copy_chars((const char *)data, size);
    char *real = expression + strcspn(expression, "\n");
    if (*real)
        *real++ = '\0';
    real[strcspn(real, "\n")] = '\0';

    struct dice dice;
    struct error error = {0};
    if (dice_parse(expression, &dice, &error))
        use(&dice, real);
    else
        fuzz_check_error(&error);
    free(expression);
    return 0;
}
