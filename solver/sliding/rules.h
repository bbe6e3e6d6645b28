// Sliding tiles: the puzzle, its legal moves, and the replay of a list of them.
#pragma once

#include "solver/grid/step.h"

typedef uint16_t Tile;

enum { SLIDING_BLANK = 0, SLIDING_MAX_CELLS = 10000 };

// Both arrangements are in reading order, and hold each number below rows * cols once.
typedef struct {
    int rows, cols;
    Tile *tiles, *goal;
} SlidingPuzzle;

static inline int sliding_cells(const SlidingPuzzle *puzzle) {
    return puzzle->rows * puzzle->cols;
}

typedef enum { SLIDING_BLANK_LAST, SLIDING_BLANK_FIRST } SlidingOrder;

// The tiles in rising order.
Tile *sliding_ordered(Context *context, int cells, SlidingOrder order);
bool sliding_is_ordered(const Tile *tiles, int cells, SlidingOrder order);

// A board in play.
typedef struct {
    int rows, cols;
    int blank_row, blank_col;
    Tile *tiles;
} SlidingState;

// With a copy of the puzzle's tiles.
bool sliding_start(Context *context, const SlidingPuzzle *puzzle, SlidingState *state);

// A step is the way that the blank goes. Returns the tile that slid, or SLIDING_BLANK where the
// step is illegal, and then nothing has changed.
static inline Tile sliding_slide(SlidingState *state, Step step) {
    int row = state->blank_row + step_rows(step), col = state->blank_col + step_cols(step);
    if (!step_is_straight(step) || row < 0 || row >= state->rows || col < 0 || col >= state->cols) {
        return SLIDING_BLANK;
    }
    Tile tile = state->tiles[row * state->cols + col];
    state->tiles[state->blank_row * state->cols + state->blank_col] = tile;
    state->tiles[row * state->cols + col] = SLIDING_BLANK;
    state->blank_row = row;
    state->blank_col = col;
    return tile;
}

// Plays the steps up to the first illegal one; `end` is the board after them. False only for want
// of memory, or after an abort.
bool sliding_replay(Context *context, const SlidingPuzzle *puzzle, const Steps *steps,
                    Replay *replay, SlidingState *end);
