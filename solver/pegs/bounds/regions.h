// Merson regions: sets of holes that no jump passes over unless it begins or ends in the set. While
// such a region is full, nothing can land in it, so the first move to touch it must begin there.
// Every peg of a won game has moved or been taken. So a game needs at least as many more sweeps, or
// jumps, as it has full regions that do not overlap.
#pragma once

#include "solver/pegs/search/jump_table.h"

enum { MOST_REGIONS = 64 };

typedef struct {
    ByteTable broken;                   // a bit for each region with an empty hole
    uint64_t overlapping[MOST_REGIONS]; // itself too
} Regions;

bool regions_init(Context *context, Regions *regions, const PegsBoard *board,
                  const JumpTable *jumps);

// Picks greedily, the smallest first.
static inline int regions_count_full(const Regions *regions, Holes pegs) {
    int count = 0;
    for (uint64_t full = ~byte_table_union(&regions->broken, pegs, 0); full; count++) {
        full &= ~regions->overlapping[__builtin_ctzll(full)];
    }
    return count;
}
