#include "base/random.h"

#include "base/pool.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static uint64_t mix(uint64_t z)
{
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31);
}

struct random random_stream(const char *seed, const char *name)
{
    uint64_t key = mix(pool_hash(seed, strlen(seed))) ^ pool_hash(name, strlen(name));
    return (struct random){.key = mix(key)};
}

uint64_t random_next(struct random *random)
{
    return mix(random->key + ++random->position * 0x9e3779b97f4a7c15U);
}

int random_die(struct random *random, int sides)
{
    uint64_t range = (uint64_t)sides;
    uint64_t fair_below = UINT64_MAX - UINT64_MAX % range;
    uint64_t drawn = random_next(random);
    while (drawn >= fair_below)
        drawn = random_next(random);
    return 1 + (int)(drawn % range);
}

struct seed random_seed(void)
{
    uint64_t bits = 0;
    int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    if (source < 0 || read(source, &bits, sizeof bits) != (ssize_t)sizeof bits) {
        struct timespec now;
        clock_gettime(CLOCK_REALTIME, &now);
        bits = mix((uint64_t)now.tv_sec ^ (uint64_t)getpid() << 32) ^ (uint64_t)now.tv_nsec;
    }
    if (source >= 0)
        close(source);
    struct seed seed;
    snprintf(seed.text, sizeof seed.text, "%" PRIu64, bits);
    return seed;
}
