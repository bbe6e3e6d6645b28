// The beam's score for a position: its edges between a peg and an empty hole, and each peg's
// squared distance from a centre. Compact positions score low, and are the likeliest to be won. The
// score only orders positions; no proof rests on it.
#pragma once

#include "solver/pegs/search/jump_table.h"

enum { MOST_AXES = PEGS_MAX_DIRECTIONS / 2, EDGE_WEIGHT = 6 };

typedef struct {
    // The weights of the pegs; then for each axis, the holes whose next neighbour holds a peg.
    ByteTable table;
    Holes have_neighbour[MOST_AXES];
    Holes corners, beside_corners;
} PegsHeuristic;

bool pegs_heuristic_init(Context *context, PegsHeuristic *heuristic, const PegsBoard *board,
                         const JumpTable *jumps);

// The centre is the mean of the places of `holes`.
void pegs_heuristic_set_centre(PegsHeuristic *heuristic, const PegsBoard *board, Holes holes);

static inline int pegs_heuristic_score(const PegsHeuristic *heuristic, Holes pegs) {
    int edges = 0;
    for (int axis = 0; axis + 1 < heuristic->table.words; axis++) {
        Holes neighbours = byte_table_union(&heuristic->table, pegs, axis + 1);
        edges += holes_count((pegs ^ neighbours) & heuristic->have_neighbour[axis]);
    }
    return EDGE_WEIGHT * edges + (int)byte_table_sum(&heuristic->table, pegs, 0);
}
