#include "solver/pegs/search/heuristic.h"

// A peg in a corner is hard to clear, and a peg that it can jump over helps.
enum { CORNER_WEIGHT = 12 };

bool pegs_heuristic_init(Context *context, PegsHeuristic *heuristic, const PegsBoard *board,
                         const JumpTable *jumps) {
    int axes = board->direction_count / 2;
    *heuristic =
        (PegsHeuristic){.corners = jumps->corners, .beside_corners = jumps->beside_corners};
    if (!byte_table_init(context, &heuristic->table, board, 1 + axes)) {
        return false;
    }
    for (int axis = 0; axis < axes; axis++) {
        HoleTerms terms = {0};
        for (int hole = 0; hole < board->hole_count; hole++) {
            int neighbour = (int)board->next[hole][2 * axis];
            if (neighbour != PEGS_NO_HOLE) {
                terms.if_peg[neighbour] = holes_of(hole);
                heuristic->have_neighbour[axis] |= holes_of(hole);
            }
        }
        byte_table_fill(&heuristic->table, 1 + axis, &terms, TERMS_UNITED);
    }
    return true;
}

void pegs_heuristic_set_centre(PegsHeuristic *heuristic, const PegsBoard *board, Holes holes) {
    int64_t count = holes_count(holes), row_sum = 0, col_sum = 0;
    while (holes) {
        HolePlace place = board->places[holes_take(&holes)];
        row_sum += place.row;
        col_sum += place.col;
    }
    HoleTerms terms = {0};
    for (int hole = 0; hole < board->hole_count; hole++) {
        int64_t rows = board->places[hole].row * count - row_sum;
        int64_t cols = board->places[hole].col * count - col_sum;
        int64_t quarters = board->lattice == LATTICE_SQUARE ? 4 * (rows * rows + cols * cols)
                                                            : 3 * rows * rows + cols * cols;
        int penalty =
            holes_have(heuristic->corners, hole) + !holes_have(heuristic->beside_corners, hole);
        terms.if_peg[hole] = (uint64_t)(quarters / (count * count) + CORNER_WEIGHT * penalty);
    }
    byte_table_fill(&heuristic->table, 0, &terms, TERMS_SUMMED);
}
