// The ids of the puzzles that a stream has sent.
#pragma once

#include "solver/core/context.h"

// A zeroed one is empty.
typedef struct {
    uint64_t *slots; // open addressing, with 0 for a free one
    size_t count, capacity;
    bool has_zero;
} IdSet;

// Room for `count` ids in all.
bool id_set_reserve(Context *context, IdSet *set, size_t count);

// Into reserved room. False where it was there already.
bool id_set_add(IdSet *set, uint64_t id);
