// An array of large counts, each after an optional key. All have the same number of limbs.
#pragma once

#include "solver/core/natural.h"

// Give `entries` to arena_free.
typedef struct {
    uint64_t *entries;
    size_t count, key_words, limbs;
    size_t word_capacity;
} Tallies;

static inline uint64_t *tallies_entry(const Tallies *tallies, size_t index) {
    return tallies->entries + index * (tallies->key_words + tallies->limbs);
}

// Makes room for `count` entries in all.
bool tallies_reserve(Context *context, Tallies *tallies, size_t count);

// Adds a limb to each count, unless their sum, taken `times` over, would fit in one as it is.
bool tallies_make_headroom(Context *context, Tallies *tallies, uint64_t times);
