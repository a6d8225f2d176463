#include "base/lookup.h"

#include "base/pool.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_SLOTS = 32 };

struct lookup_slot {
    const char *string;
    uint32_t hash;
    int number;
};

static uint32_t hash_of(const char *string)
{
    return (uint32_t)pool_hash(string, strlen(string));
}

static struct lookup_slot *find_slot(const struct lookup *lookup, const char *string, uint32_t hash)
{
    size_t mask = lookup->slot_count - 1;
    for (size_t i = hash & mask;; i = (i + 1) & mask) {
        struct lookup_slot *slot = &lookup->slots[i];
        if (!slot->string || (slot->hash == hash && strcmp(slot->string, string) == 0))
            return slot;
    }
}

static void grow(struct lookup *lookup)
{
    struct lookup_slot *old = lookup->slots;
    size_t old_count = lookup->slot_count;
    lookup->slot_count = old_count ? 2 * old_count : FEWEST_SLOTS;
    lookup->slots = mem_zeroed(lookup->slot_count * sizeof *old);
    for (size_t i = 0; i < old_count; i++)
        if (old[i].string)
            *find_slot(lookup, old[i].string, old[i].hash) = old[i];
    free(old);
}

int lookup_get(const struct lookup *lookup, const char *string)
{
    if (!lookup->used)
        return -1;
    const struct lookup_slot *slot = find_slot(lookup, string, hash_of(string));
    return slot->string ? slot->number : -1;
}

void lookup_set(struct lookup *lookup, const char *string, int number)
{
    if (2 * lookup->used >= lookup->slot_count)
        grow(lookup);
    uint32_t hash = hash_of(string);
    struct lookup_slot *slot = find_slot(lookup, string, hash);
    lookup->used += !slot->string;
    *slot = (struct lookup_slot){string, hash, number};
}

void lookup_free(struct lookup *lookup)
{
    free(lookup->slots);
    *lookup = (struct lookup){0};
}
