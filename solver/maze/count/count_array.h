// An array of large counts, each after an optional key. All have the same number of limbs.
#pragma once

#include "solver/core/natural.h"

// Give `entries` to arena_free.
typedef struct {
    uint64_t *entries;
    size_t count, key_words, limbs;
    size_t word_capacity;
} CountArray;

static inline uint64_t *count_array_entry(const CountArray *counts, size_t index) {
    return counts->entries + index * (counts->key_words + counts->limbs);
}

// Makes room for `count` entries in all.
bool count_array_reserve(Context *context, CountArray *counts, size_t count);

// Adds a limb to each count, unless their sum, taken `times` over, would fit in one as it is.
bool count_array_make_headroom(Context *context, CountArray *counts, uint64_t times);
