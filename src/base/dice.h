/* Dice as people write them: 2d10, d6, D20, d%, 1d6-1, 2d6+1d4+3. Plain values throughout. */
#ifndef BASE_DICE_H
#define BASE_DICE_H

#include "base/error.h"
#include "base/random.h"
#include "base/text.h"

enum { DICE_MOST = 100, DICE_MOST_SIDES = 10000 };

struct dice {
    int count;
    int sides[DICE_MOST]; /* of each die; negative for one that is subtracted */
    int bonus;
    bool reads_digits; /* two six-sided dice, read as tens and units */
};

/*
 * Reads one NdM at the cursor and moves past it. False, with the cursor unmoved, if none starts
 * there. The numbers may be beyond the limits, which dice_check_limits reports.
 */
bool dice_scan(const char **cursor, int *count, int *sides);
bool dice_check_limits(int count, int sides, struct error *error);

bool dice_parse(const char *text, struct dice *dice, struct error *error);
/* Whether two six-sided dice, read as tens and units, can show the number. */
bool dice_are_digits(int number);
/* Makes a d66 two such dice, and leaves any others as they are. */
void dice_read_as_digits(struct dice *dice);
/* Adds them in one spelling for all ways of writing them, as in "2d6+1". */
void dice_spell(const struct dice *dice, struct text *out);
/* The total that comes after this one: one more, but 21 after a d66's 16. */
int dice_next(const struct dice *dice, int total);
int dice_lowest(const struct dice *dice);
int dice_highest(const struct dice *dice);
/* The total, given what each die shows. */
int dice_total(const struct dice *dice, const int *faces);
/* Rolls them all; faces, if not NULL, gets what each shows. */
int dice_roll(const struct dice *dice, struct random *random, int *faces);
/* The chance of each total from dice_lowest to dice_highest. The caller frees it. */
double *dice_odds(const struct dice *dice);
/* A total as read off real dice: 00 is 100 on a d100, and 000 is 200 on a d200. */
bool dice_read_total(const struct dice *dice, const char *text, int *total, struct error *error);

#endif
