// Random bits a few at a time, for the algorithms that need only one to three a step.
#pragma once

#include "solver/core/rng.h"

typedef struct {
    Rng rng;
    uint64_t bits;
    int left;
} RandomBits;

static inline RandomBits random_bits_from(Rng *rng) {
    return (RandomBits){.rng = rng_from(rng_next(rng))};
}

static inline unsigned random_bits_take(RandomBits *bits, int count) {
    if (bits->left < count) {
        bits->bits = rng_next(&bits->rng);
        bits->left = 64;
    }
    unsigned taken = (unsigned)bits->bits & ((1U << count) - 1);
    bits->bits >>= count;
    bits->left -= count;
    return taken;
}
