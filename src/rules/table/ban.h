/* Rows and cards that never come up. The state keeps their keys. */
#ifndef RULES_TABLE_BAN_H
#define RULES_TABLE_BAN_H

#include "rules/engine/rules.h"

bool ban_covers_row(const struct state *state, const struct entry *row);
bool ban_covers_card(const struct state *state, const char *name);

/* Bans "CHART N" or a card by its name, or lifts that. False if it is refused. */
bool ban_set(struct rules *rules, const char *words, bool is_banned);
/* Whether the words name a row or card of this game. */
bool ban_is_known(struct rules *rules, const char *words);

#endif
