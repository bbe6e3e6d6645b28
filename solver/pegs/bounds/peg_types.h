// A lower bound on sweeps from the types of pegs, after Barker and Korf. A single jump moves a peg
// two holes, so it stays on one of four sublattices, its type, and can take only certain types.
// Fix a type T. A win needs all of these sweeps:
//
//  1. Those that take the pegs of T, but for one that may be the last. A sweep passes over a hole
//     at most once, so it takes no more than the holes of T that its peg can pass over.
//  2. One for each corner peg that cannot take T. No jump passes over a corner, so its peg cannot
//     be taken there, and must begin a sweep.
//  3. The last sweep, if no peg that could be the last can take T or stands in a corner.
//
// The pegs of 1 can take T and the others cannot, and the peg of 3 is none of 2. So no sweep counts
// twice, and the sum is a lower bound. The largest sum over the four types is used.
#pragma once

#include "solver/pegs/search/jump_table.h"

enum { PEG_TYPES = 4, TALLY_BITS = 7, TALLY_MASK = (1 << TALLY_BITS) - 1 };

typedef struct {
    // Counts of TALLY_BITS each. For every type, its pegs and the corner pegs that cannot take
    // it; then the corner pegs that could be the last.
    ByteTable tallies;
    uint8_t sweeps_to_take[PEG_TYPES][PEGS_MAX_HOLES + 1]; // by the number of pegs
    bool last_cannot_take[PEG_TYPES];
} PegTypes;

// For single jumps.
bool peg_types_init(Context *context, PegTypes *types, const PegsBoard *board,
                    const JumpTable *jumps, Holes finishes);

// For two pegs or more.
static inline int peg_types_lower_bound(const PegTypes *types, Holes pegs) {
    uint64_t tallies = byte_table_sum(&types->tallies, pegs, 0);
    bool last_is_apart = tallies >> (2 * PEG_TYPES * TALLY_BITS) == 0;
    int lower_bound = 1;
    for (int type = 0; type < PEG_TYPES; type++, tallies >>= 2 * TALLY_BITS) {
        int sweeps = types->sweeps_to_take[type][tallies & TALLY_MASK] +
                     (int)(tallies >> TALLY_BITS & TALLY_MASK) +
                     (last_is_apart & types->last_cannot_take[type]);
        lower_bound = sweeps > lower_bound ? sweeps : lower_bound;
    }
    return lower_bound;
}
