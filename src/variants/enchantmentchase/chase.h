/* EnchantmentChase: shared enchantments that follow the planar die. */
#ifndef VARIANTS_ENCHANTMENTCHASE_CHASE_H
#define VARIANTS_ENCHANTMENTCHASE_CHASE_H

#include "rules/engine/rules.h"

/* Each queues its work: the opening two, one more, and two in place of all. */
void chase_queue_start(struct rules *rules);
void chase_queue_chaos(struct rules *rules);
void chase_queue_walk(struct rules *rules);

/* Turns an enchantment face up, or resolves a sorcery and bottoms it. */
void chase_play(struct rules *rules, int number);

#endif
