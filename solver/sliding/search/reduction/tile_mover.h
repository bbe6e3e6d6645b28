// Moves single tiles about a board on which more and more cells are locked.
//
// Wherever the blank has a choice of equally short paths, it takes the one that brings the tiles
// that it passes nearest to their homes. On a large board that is much of their journey.
#pragma once

#include "solver/sliding/board.h"

// Its cells are those of the board with a locked frame round it, and tiles are named by those.
typedef struct {
    Context *context;
    Moves *moves;
    bool failed; // at a limit; then nothing moves any more
    int stride, blank;
    Tile *tile_at, *cell_of;
    bool *locked;
    RowCol *coordinates;
    // Scratch, by cell.
    int32_t *costs;
    uint32_t *visits, visit;
    uint8_t *arrivals;
    Tile *queue;
} TileMover;

bool mover_init(Context *context, const Board *board, Moves *moves, TileMover *mover);

static inline int mover_cell(const TileMover *mover, int row, int col) {
    return (row + 1) * mover->stride + col + 1;
}

void mover_slide(TileMover *mover, BlankDirection direction);

// By a shortest path round the locked cells, to the nearest of the targets.
void mover_walk_blank(TileMover *mover, const int *targets, int count);

// Takes a tile one cell nearer to the target. There must be room to go round it.
void mover_advance_tile(TileMover *mover, Tile tile, int target);
