/* The one planar die that every variant shares, and its rising cost. */
#ifndef VARIANTS_PLANAR_DIE_H
#define VARIANTS_PLANAR_DIE_H

#include "rules/engine/rules.h"

enum die_face { FACE_BLANK, FACE_CHAOS, FACE_WALK };
enum { DIE_SIDES = 6 };

/* By enum die_face, then NULL. */
extern const char *const die_face_names[];

bool die_is_in_play(const struct state *state);
/* What that side, from 1 to 6, means at this table. */
enum die_face die_face_of(const struct state *state, int side);
/* A free roll is one that a card causes; it leaves the cost alone. */
void die_resolve(struct rules *rules, enum die_face face, bool free_roll);

#endif
