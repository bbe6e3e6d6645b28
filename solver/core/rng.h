// SplitMix64 in integer arithmetic. A seed keeps its puzzle, so nothing here ever changes.
// Draw once a statement: C leaves the order of a call's arguments to the compiler.
#pragma once

#include "solver/core/hash.h"

#include <stdbool.h>

typedef struct {
    uint64_t state;
} Rng;

// The seed is hashed, so that neighbouring seeds give unrelated streams.
static inline Rng rng_from(uint64_t seed) {
    return (Rng){hash_add(0, seed)};
}

static inline uint64_t rng_next(Rng *rng) {
    rng->state += 0x9e3779b97f4a7c15U;
    return hash_mix(rng->state);
}

// Exactly uniform in [0, bound), by Lemire's multiply and reject. The bound is at least 1.
static inline uint32_t rng_below(Rng *rng, uint32_t bound) {
    uint64_t product = (rng_next(rng) >> 32) * bound;
    if ((uint32_t)product < bound) {
        uint32_t rejected = -bound % bound;
        while ((uint32_t)product < rejected) {
            product = (rng_next(rng) >> 32) * bound;
        }
    }
    return (uint32_t)(product >> 32);
}

// Shares, such as a density, are counted in millionths.
enum { SHARE_ONE = 1000000 };

static inline bool rng_chance(Rng *rng, uint32_t share) {
    return rng_below(rng, SHARE_ONE) < share;
}

static inline void rng_shuffle(Rng *rng, int32_t *items, size_t count) {
    for (size_t left = count; left > 1; left--) {
        uint32_t chosen = rng_below(rng, (uint32_t)left);
        int32_t item = items[chosen];
        items[chosen] = items[left - 1];
        items[left - 1] = item;
    }
}
