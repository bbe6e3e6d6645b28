// Random bits a few at a time, for the algorithms that need only a coin or two a room.
#pragma once

#include "solver/core/rng.h"

typedef struct {
    Rng rng;
    uint64_t bits;
    int left;
} Coins;

static inline Coins coins_from(Rng *rng) {
    return (Coins){.rng = rng_from(rng_next(rng))};
}

static inline unsigned coins_toss(Coins *coins, int count) {
    if (coins->left < count) {
        coins->bits = rng_next(&coins->rng);
        coins->left = 64;
    }
    unsigned tossed = (unsigned)coins->bits & ((1U << count) - 1);
    coins->bits >>= count;
    coins->left -= count;
    return tossed;
}
