/* Seen against expected counts, and whether fair dice would give them. */
#ifndef CLI_HISTOGRAM_H
#define CLI_HISTOGRAM_H

#include "data/content/content.h"

struct tally {
    int seen;
    double expected;
};

struct fit {
    double chi_square;
    int degrees;   /* of freedom; 0 if there are too few rolls to tell anything */
    double chance; /* that fair dice would fit as badly, or worse */
};

/* Pearson's test. Neighbours are pooled until each group expects 5, which the test needs. */
struct fit histogram_fit(const struct tally *tallies, int count);

/* Rolls and prints: a bar for each row of the chart, or with NULL, for each total. */
void histogram_print(const struct dice *dice, const struct chart *chart, struct random *random,
                     int rolls);

#endif
