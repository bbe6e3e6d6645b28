// A lightly scrambled board is a small puzzle in a frame of tiles that need not move.
#pragma once

#include "solver/sliding/board.h"

typedef struct {
    Board board;
    uint8_t directions[BLANK_DIRECTIONS]; // on the whole board, for each direction on this one
} Crop;

// The whole board.
static inline Crop crop_nothing(const Board *board) {
    return (Crop){*board, {BLANK_RIGHT, BLANK_DOWN, BLANK_LEFT, BLANK_UP}};
}

// The cells near the blank and the misplaced tiles. It is solvable if the board is, since the frame
// adds nothing to either parity; but its shortest solution may be longer than the board's.
bool crop_to_misplaced(Context *context, const Board *board, Crop *crop);
