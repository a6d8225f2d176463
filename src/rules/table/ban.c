#include "rules/table/ban.h"

#include "base/name.h"

#include <string.h>

#define CARD_KEY "card/"

struct target {
    const char *key; /* NULL if there is none */
    const char *name;
    const struct entry *row;
};

static int place_of(const struct state *state, const char *prefix, const char *rest)
{
    for (int i = 0; i < state->bans.count; i++)
        if (string_starts_with(state->bans.at[i].name, prefix) &&
            name_equal(state->bans.at[i].name + strlen(prefix), rest))
            return i;
    return -1;
}

bool ban_covers_row(const struct state *state, const struct entry *row)
{
    return row && place_of(state, "", row->key) >= 0;
}

bool ban_covers_card(const struct state *state, const char *name)
{
    return place_of(state, CARD_KEY, name) >= 0;
}

static struct target find_target(struct rules *rules, const char *words)
{
    const char *space = strrchr(words, ' ');
    const struct chart *chart =
        space
            ? content_chart(rules->content, pool_chars(rules->pool, words, (size_t)(space - words)))
            : NULL;
    struct error ignored;
    int total;
    if (chart && dice_read_total(&chart->dice, space + 1, &total, &ignored) &&
        chart_row(chart, total)) {
        const struct entry *row = chart_row(chart, total);
        return (struct target){
            row->key, rules_string(rules, "%s %d, %s,", chart->title, total, row->name), row};
    }
    const struct entry *known = content_card(rules->content, words);
    const char *name = known ? known->name : NULL;
    VEC_EACH (const struct card, card, &rules->state->cards)
        name = name_equal(card->name, words) ? card->name : name;
    return (struct target){name ? rules_string(rules, CARD_KEY "%s", name) : NULL, name};
}

bool ban_is_known(struct rules *rules, const char *words)
{
    return find_target(rules, words).key != NULL;
}

static bool is_last_row(const struct state *state, const struct entry *row)
{
    VEC_EACH (const struct entry *const, other, &row->chart->rows)
        if (*other != row && !ban_covers_row(state, *other))
            return false;
    return true;
}

bool ban_set(struct rules *rules, const char *words, bool is_banned)
{
    struct target target = find_target(rules, words);
    if (!target.key) {
        struct nearest nearest = {.typed = words};
        VEC_EACH (const struct entry *const, card, &rules->content->cards)
            nearest_consider(&nearest, (*card)->name);
        return rules_refuse(
            rules, "\"%s\" is no row or card of this game; %s", words,
            nearest_hint(&nearest,
                         "write a chart and a number that its dice give, or a card's name")
                .text);
    }
    int place = place_of(rules->state, "", target.key);
    if (is_banned && target.row && is_last_row(rules->state, target.row))
        return rules_refuse(rules, "%s is the chart's last row; unban another first", target.name);
    if (is_banned && place < 0)
        VEC_ADD(&rules->state->bans)->name = target.key;
    else if (!is_banned && place >= 0)
        VEC_REMOVE(&rules->state->bans, place);
    rules_log(rules, LOG_NOTE, 0, "%s is %s", target.name, is_banned ? "banned" : "not banned");
    return true;
}
