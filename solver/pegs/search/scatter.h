// How scattered a position is: its edges between a peg and an empty hole, and each peg's squared
// distance from a centre. Compact positions are the likeliest to be won, so a beam keeps those.
#pragma once

#include "solver/pegs/search/jump_table.h"

enum { MOST_AXES = PEGS_MAX_DIRECTIONS / 2, EDGE_WEIGHT = 6 };

typedef struct {
    // The weights of the pegs; then for each axis, the holes whose next neighbour holds a peg.
    ByteTable table;
    Holes have_neighbour[MOST_AXES];
    Holes corners, beside_corners;
} Scatter;

bool scatter_init(Context *context, Scatter *scatter, const PegsBoard *board,
                  const JumpTable *jumps);

// The centre is the mean of the places of `holes`.
void scatter_aim(Scatter *scatter, const PegsBoard *board, Holes holes);

static inline int scatter_of(const Scatter *scatter, Holes pegs) {
    int edges = 0;
    for (int axis = 0; axis + 1 < scatter->table.words; axis++) {
        Holes neighbours = byte_table_union(&scatter->table, pegs, axis + 1);
        edges += holes_count((pegs ^ neighbours) & scatter->have_neighbour[axis]);
    }
    return EDGE_WEIGHT * edges + (int)byte_table_sum(&scatter->table, pegs, 0);
}
