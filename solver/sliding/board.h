// The form in which the solvers see a puzzle. Each tile is named by its home, the cell that it has
// in the goal, so that all goals with the blank in one place look alike. The board is then turned
// and flipped until it is no wider than high and the blank's home is near the top left corner.
#pragma once

#include "solver/sliding/rules.h"

#include <stdlib.h>

// The directions in which the blank moves, clockwise like the straight steps.
typedef enum { BLANK_RIGHT, BLANK_DOWN, BLANK_LEFT, BLANK_UP, BLANK_DIRECTIONS } BlankDirection;

static inline BlankDirection blank_reverse(BlankDirection direction) {
    return (BlankDirection)(direction ^ 2);
}

static inline int blank_offset(BlankDirection direction, int cols) {
    int distance = direction & 1 ? cols : 1;
    return direction & 2 ? -distance : distance;
}

// The reverse of blank_offset.
static inline BlankDirection blank_direction(int offset) {
    return (BlankDirection)((offset != 1 && offset != -1) + 2 * (offset < 0));
}

// A list of BlankDirections.
typedef Steps Moves;

// Adds a move, or takes back the last one where they cancel out.
static inline bool moves_add(Context *context, Moves *moves, BlankDirection direction) {
    if (moves->count && moves->items[moves->count - 1] == blank_reverse(direction)) {
        moves->count--;
        return true;
    }
    return steps_push(context, moves, (Step)direction);
}

bool moves_extend(Context *context, Moves *moves, const Moves *more);

// Replaces each move by what it is called in another frame.
static inline void moves_rename(Moves *moves, const uint8_t names[BLANK_DIRECTIONS]) {
    uint8_t *directions = moves->items;
    for (size_t at = 0, count = moves->count; at < count; at++) {
        directions[at] = names[directions[at]];
    }
}

typedef struct {
    int rows, cols, cells;
    int blank, blank_home;
    Tile *homes; // by cell
} Board;

// The puzzle's step for each direction on the board.
typedef struct {
    uint8_t steps[BLANK_DIRECTIONS];
} Orientation;

bool board_from_puzzle(Context *context, const SlidingPuzzle *puzzle, Board *board,
                       Orientation *orientation);

bool board_copy(Context *context, const Board *board, Board *copy);

typedef struct {
    int16_t row, col;
} RowCol;

static inline int row_col_distance(RowCol one, RowCol other) {
    return abs(one.row - other.row) + abs(one.col - other.col);
}

// By cell.
RowCol *board_coordinates(Context *context, const Board *board);

// For each cell, a bit for each direction from it that stays on the board.
uint8_t *board_exits(Context *context, const Board *board);

static inline void board_slide(Board *board, BlankDirection direction) {
    int cell = board->blank + blank_offset(direction, board->cols);
    board->homes[board->blank] = board->homes[cell];
    board->homes[cell] = (Tile)board->blank_home;
    board->blank = cell;
}

// False only for want of memory.
bool board_check_parity(Context *context, const Board *board, bool *is_solvable);

// The same tiles with a goal whose blank has been moved to the top left corner, and `goal_path`,
// the moves from that goal to the real one.
bool board_with_corner_goal(Context *context, const Board *board, Board *cornered,
                            Moves *goal_path);
