/* Spite Rolls: who of the dying has one, and making it. */
#ifndef VARIANTS_CHAOS_SPITE_H
#define VARIANTS_CHAOS_SPITE_H

#include "rules/engine/rules.h"

/* As a variant's reprieve. */
bool spite_reprieve(struct rules *rules, int dying, bool is_waived);

#endif
