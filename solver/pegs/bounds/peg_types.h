// A floor on sweeps from the types of pegs, after Barker and Korf. Single jumps keep a peg on one
// of four sublattices, its type. For each type, these sweeps are all different:
//  - those that take its pegs, no more at a time than it has holes that one peg can pass over;
//  - one from each corner (a hole that no jump passes over) whose peg cannot take that type;
//  - the last one, if the last peg cannot take that type, and cannot be one from a corner.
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
static inline int peg_types_floor(const PegTypes *types, Holes pegs) {
    uint64_t tallies = byte_table_sum(&types->tallies, pegs, 0);
    bool last_is_apart = tallies >> (2 * PEG_TYPES * TALLY_BITS) == 0;
    int floor = 1;
    for (int type = 0; type < PEG_TYPES; type++, tallies >>= 2 * TALLY_BITS) {
        int sweeps = types->sweeps_to_take[type][tallies & TALLY_MASK] +
                     (int)(tallies >> TALLY_BITS & TALLY_MASK) +
                     (last_is_apart & types->last_cannot_take[type]);
        floor = sweeps > floor ? sweeps : floor;
    }
    return floor;
}
