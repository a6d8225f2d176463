#include "cli/histogram.h"

#include "base/utf8.h"
#include "cli/cli.h"

#include <math.h>
#include <string.h>

enum { FEWEST_EXPECTED = 5, BAR_WIDTH = 30, LABEL_WIDTH = 30, MOST_BARS = 200 };

struct bars {
    int count;
    struct tally *tallies;
    const char **labels;
    int *of_total; /* which bar each total belongs to, from the lowest */
    struct arena arena;
};

/* The upper tail of the chi-square distribution, which for whole degrees is a finite sum. */
static double upper_tail(double chi_square, int degrees)
{
    double half = chi_square / 2;
    if (half <= 0)
        return 1;
    double tail = degrees % 2 ? erfc(sqrt(half)) : 0;
    for (int k = degrees % 2; k < degrees; k += 2)
        tail += exp(k / 2.0 * log(half) - half - lgamma(k / 2.0 + 1));
    return fmin(tail, 1);
}

struct fit histogram_fit(const struct tally *tallies, int count)
{
    double remaining = 0;
    for (int i = 0; i < count; i++)
        remaining += tallies[i].expected;
    struct fit fit = {0};
    struct tally group = {0};
    int groups = 0;
    const double enough = (double)FEWEST_EXPECTED - 1e-6; /* odds are summed with rounding */
    for (int i = 0; i < count; i++) {
        group.seen += tallies[i].seen;
        group.expected += tallies[i].expected;
        remaining -= tallies[i].expected;
        if (i + 1 < count && (group.expected < enough || remaining < enough))
            continue;
        fit.chi_square += pow(group.seen - group.expected, 2) / group.expected;
        group = (struct tally){0};
        groups++;
    }
    fit.degrees = groups - 1;
    fit.chance = upper_tail(fit.chi_square, fit.degrees);
    return fit;
}

static void allocate(struct bars *bars, int count, int totals)
{
    bars->count = count;
    bars->tallies = arena_alloc(&bars->arena, (size_t)count * sizeof *bars->tallies);
    bars->labels = arena_alloc(&bars->arena, (size_t)count * sizeof *bars->labels);
    bars->of_total = arena_alloc(&bars->arena, (size_t)totals * sizeof *bars->of_total);
}

static void plan_rows(struct bars *bars, const struct chart *chart, int lowest, int totals)
{
    allocate(bars, chart->rows.count, totals);
    for (int i = 0; i < bars->count; i++) {
        const struct entry *row = chart->rows.at[i];
        bars->labels[i] = arena_format(&bars->arena, "%s %s", row->numbers, row->name);
        bars->of_total[row->number - lowest] = i;
    }
    for (int i = 0; i < totals; i++)
        bars->of_total[i] = bars->of_total[chart_row(chart, lowest + i)->number - lowest];
}

static void plan_totals(struct bars *bars, int lowest, int totals)
{
    int width = (totals + MOST_BARS - 1) / MOST_BARS;
    allocate(bars, (totals + width - 1) / width, totals);
    for (int i = 0; i < bars->count; i++) {
        int first = lowest + i * width;
        int last = min_int(first + width, lowest + totals) - 1;
        bars->labels[i] = arena_format(&bars->arena, first == last ? "%d" : "%d-%d", first, last);
    }
    for (int i = 0; i < totals; i++)
        bars->of_total[i] = i / width;
}

static void print_bar(const char *label, int label_width, const struct tally *tally, double scale)
{
    struct text cut = {0};
    int width = 0;
    for (uint32_t c; (c = utf8_next(&label)) && width + utf8_char_width(c) <= label_width;) {
        utf8_add(&cut, c);
        width += utf8_char_width(c);
    }
    char bar[BAR_WIDTH + 2] = {0};
    size_t seen = (size_t)lround(tally->seen * scale);
    size_t expected = (size_t)lround(tally->expected * scale);
    memset(bar, ' ', expected);
    memset(bar, '#', seen);
    bar[expected] = '|';
    cli_print("%s%*s %7d %9.1f %s", text_string(&cut), label_width - width, "", tally->seen,
              tally->expected, bar);
    text_free(&cut);
}

static void print_bars(const struct bars *bars)
{
    int label_width = (int)strlen("result");
    double largest = 0;
    for (int i = 0; i < bars->count; i++) {
        label_width = max_int(label_width, min_int(LABEL_WIDTH, utf8_width(bars->labels[i])));
        largest = fmax(largest, fmax(bars->tallies[i].seen, bars->tallies[i].expected));
    }
    cli_print("%-*s %7s %9s # seen, | expected", label_width, "result", "seen", "expected");
    for (int i = 0; i < bars->count; i++)
        print_bar(bars->labels[i], label_width, &bars->tallies[i], (double)BAR_WIDTH / largest);
}

static void print_fit(const struct bars *bars, int rolls)
{
    struct fit fit = histogram_fit(bars->tallies, bars->count);
    if (!fit.degrees) {
        puts(bars->count > 1 ? "\nToo few rolls for a chi-square figure; ask for more with -n."
                             : "\nWith one possible result there is no chi-square figure.");
        return;
    }
    printf("\nchi-square %.2f with %d degree%s of freedom, from %d rolls%s\n", fit.chi_square,
           fit.degrees, string_plural(fit.degrees), rolls,
           fit.degrees < bars->count - 1 ? " (rare results pooled)" : "");
    printf("Fair dice stray this far or further %.1f%% of the time: %s.\n", 100 * fit.chance,
           fit.chance < 0.01 ? "unusual, so try again" : "these look fair");
}

void histogram_print(const struct dice *dice, const struct chart *chart, struct random *random,
                     int rolls)
{
    int lowest = dice_lowest(dice);
    int totals = dice_highest(dice) - lowest + 1;
    struct bars bars = {0};
    if (chart)
        plan_rows(&bars, chart, lowest, totals);
    else
        plan_totals(&bars, lowest, totals);
    double *odds = dice_odds(dice);
    for (int i = 0; i < totals; i++)
        bars.tallies[bars.of_total[i]].expected += fmax(0, odds[i]) * rolls;
    free(odds);
    for (int i = 0; i < rolls; i++)
        bars.tallies[bars.of_total[dice_roll(dice, random, NULL) - lowest]].seen++;
    print_bars(&bars);
    print_fit(&bars, rolls);
    arena_free(&bars.arena);
}
