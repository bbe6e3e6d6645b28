// The form in which the solvers see a puzzle. Each tile is named by its home, the cell that it has
// in the goal, so that all goals with the blank in one place look alike. The board is then turned
// and flipped until it is no wider than high and the blank's home is near the top left corner.
#pragma once

#include "solver/sliding/rules.h"

// The ways that the blank goes, clockwise like the straight steps.
typedef enum { WAY_RIGHT, WAY_DOWN, WAY_LEFT, WAY_UP, WAY_COUNT } Way;

static inline Way way_reverse(Way way) {
    return (Way)(way ^ 2);
}

static inline int way_offset(Way way, int cols) {
    int distance = way & 1 ? cols : 1;
    return way & 2 ? -distance : distance;
}

// A list of ways.
typedef Steps Route;

// Adds a way, or takes back the last one where they cancel out.
static inline bool route_add(Context *context, Route *route, Way way) {
    if (route->count && route->items[route->count - 1] == way_reverse(way)) {
        route->count--;
        return true;
    }
    return steps_push(context, route, (Step)way);
}

bool route_extend(Context *context, Route *route, const Route *more);

// Replaces each way by what it is called in another frame.
static inline void route_rename(Route *route, const uint8_t names[WAY_COUNT]) {
    uint8_t *ways = route->items;
    for (size_t at = 0, count = route->count; at < count; at++) {
        ways[at] = names[ways[at]];
    }
}

typedef struct {
    int rows, cols, cells;
    int blank, blank_home;
    Tile *homes; // by cell
} Board;

// The puzzle's step for each way on the board.
typedef struct {
    uint8_t steps[WAY_COUNT];
} Orientation;

bool board_from_puzzle(Context *context, const SlidingPuzzle *puzzle, Board *board,
                       Orientation *orientation);

bool board_copy(Context *context, const Board *board, Board *copy);

// For each cell, a bit for each way from it that stays on the board.
uint8_t *board_exits(Context *context, const Board *board);

static inline void board_slide(Board *board, Way way) {
    int cell = board->blank + way_offset(way, board->cols);
    board->homes[board->blank] = board->homes[cell];
    board->homes[cell] = (Tile)board->blank_home;
    board->blank = cell;
}

// False only for want of memory.
bool board_check_parity(Context *context, const Board *board, bool *is_solvable);

// The same tiles with a goal whose blank has been moved to the top left corner, and the way back
// from that goal to the real one.
bool board_aim_at_corner(Context *context, const Board *board, Board *aimed, Route *way_back);
