#include "solver/sliding/goals.h"

#include "solver/core/arena.h"

static Tile *wind_snail(Context *context, int rows, int cols) {
    Tile *tiles = ARENA_NEW(context, Tile, rows * cols);
    Step step = STEP_R;
    for (int tile = 1, row = 0, col = 0; tiles && tile < rows * cols; tile++) {
        tiles[row * cols + col] = (Tile)tile;
        int next_row = row + step_rows(step), next_col = col + step_cols(step);
        if (next_row < 0 || next_row == rows || next_col < 0 || next_col == cols ||
            tiles[next_row * cols + next_col]) {
            step = step_turned(step, 2);
        }
        row += step_rows(step);
        col += step_cols(step);
    }
    return tiles;
}

Tile *sliding_named_goal(Context *context, int rows, int cols, NamedGoal goal) {
    if (goal == GOAL_SNAIL) {
        return wind_snail(context, rows, cols);
    }
    return sliding_ordered(context, rows * cols,
                           goal == GOAL_BLANK_FIRST ? SLIDING_BLANK_FIRST : SLIDING_BLANK_LAST);
}

// A move is a swap, and takes the blank to a cell of the other colour of a chessboard, so the sum
// of those two parities stays (Johnson and Story, 1879). A cycle of n cells is n - 1 swaps.
bool sliding_parity(const Tile *tiles, int rows, int cols) {
    bool seen[SLIDING_MAX_CELLS], parity = false;
    memset(seen, 0, (size_t)rows * (size_t)cols);
    for (int first = 0; first < rows * cols; first++) {
        for (int cell = first; !seen[cell]; cell = tiles[cell]) {
            seen[cell] = true;
            parity ^= cell != first;
        }
        if (tiles[first] == SLIDING_BLANK) {
            parity ^= (first / cols + first % cols) % 2;
        }
    }
    return parity;
}
