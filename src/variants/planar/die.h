/* The one planar die that every variant shares, and its rising cost. */
#ifndef VARIANTS_PLANAR_DIE_H
#define VARIANTS_PLANAR_DIE_H

#include "rules/engine/rules.h"

enum die_face { FACE_BLANK, FACE_CHAOS, FACE_WALK };
enum { DIE_SIDES = 6 };

/* The base of every variant that uses it. */
extern const struct variant die_variant;
/* What that side, from 1 to 6, means at this table. */
enum die_face die_face_of(const struct state *state, int side);

#endif
