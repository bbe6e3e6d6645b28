// Moves single tiles about a board on which more and more cells are locked.
//
// Wherever the blank has a choice of equally short ways, it takes the one that brings the tiles
// that it passes nearest to their homes. On a large board that is much of their journey.
#pragma once

#include "solver/sliding/bounds/conflicts.h"

// Its cells are those of the board with a locked frame round it, and tiles are named by those.
typedef struct {
    Context *context;
    Route *route;
    bool failed; // at a limit; then nothing moves any more
    int stride, blank;
    Tile *tile_at, *cell_of;
    bool *locked;
    Spot *spots;
    // Scratch, by cell.
    int32_t *costs;
    uint32_t *visits, visit;
    uint8_t *arrivals;
    Tile *queue;
} Yard;

bool yard_init(Context *context, const Board *board, Route *route, Yard *yard);

static inline int yard_cell(const Yard *yard, int row, int col) {
    return (row + 1) * yard->stride + col + 1;
}

void yard_slide(Yard *yard, Way way);

// By a shortest way round the locked cells, to the nearest of the targets.
void yard_walk(Yard *yard, const int *targets, int count);

// Takes a tile one cell nearer to the target. There must be room to go round it.
void yard_nudge(Yard *yard, Tile tile, int target);
