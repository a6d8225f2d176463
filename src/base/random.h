/*
 * SplitMix64 (Steele, Lea and Flood, 2014), read by position: a stream is a key and a count of
 * the numbers drawn, so whoever stores the count can wind it back.
 */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

struct random {
    uint64_t key;
    uint64_t position;
};

/* The start of the stream of that name under that seed. */
struct random random_stream(const char *seed, const char *name);
uint64_t random_next(struct random *random);
/* From 1 to sides, all equally likely. */
int random_die(struct random *random, int sides);

struct seed {
    char text[24];
};

/* A fresh seed from the system, in decimal. */
struct seed random_seed(void);

#endif
