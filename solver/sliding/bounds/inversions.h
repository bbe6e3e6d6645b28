// The inversion distance (Takahashi), for a goal with its blank at the top left. It is strong on
// boards that are turned round or reversed, where additive patterns are at their weakest.
//
// Read by rows, the tiles keep their order in a sideways move. A vertical move takes one past
// cols - 1 others, so it changes the number of inversions by at most that, and by a number of the
// same parity. This bounds the vertical moves; read by columns, it bounds the sideways ones.
#pragma once

#include "solver/sliding/bounds/pattern_index.h"

// Both are indexed by whether the moves that they bound are vertical.
typedef struct {
    uint16_t counts[2];
} Inversions;

typedef struct {
    int passed[2];                        // by a tile in one move
    uint8_t ranks[2][PATTERN_MOST_CELLS]; // of each cell in the order of reading
    uint8_t cells[2][PATTERN_MOST_CELLS]; // by rank
    uint16_t moves[2][PATTERN_MOST_CELLS * PATTERN_MOST_CELLS / 2]; // by the count
} InversionTable;

void inversion_table_init(InversionTable *table, int rows, int cols);

Inversions inversions_count(const InversionTable *table, const Board *board);

static inline int inversions_estimate(const InversionTable *table, Inversions inversions) {
    return table->moves[0][inversions.counts[0]] + table->moves[1][inversions.counts[1]];
}

// After a slide, from the tiles as they are before it.
static inline Inversions inversions_after(const InversionTable *table, Inversions inversions,
                                          const uint8_t *homes, Slide slide, bool is_vertical) {
    const uint8_t *ranks = table->ranks[is_vertical];
    int from = ranks[slide.from], to = ranks[slide.to], own = ranks[homes[slide.from]];
    const uint8_t *between = table->cells[is_vertical] + (from < to ? from : to) + 1;
    int passed = table->passed[is_vertical], larger = 0;
    for (int at = 0; at < passed; at++) {
        larger += ranks[homes[between[at]]] > own;
    }
    int change = (2 * larger - passed) * (from < to ? 1 : -1);
    return (Inversions){{(uint16_t)(inversions.counts[0] + change * !is_vertical),
                         (uint16_t)(inversions.counts[1] + change * is_vertical)}};
}
