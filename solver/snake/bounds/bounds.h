// What the stages of the solver know so far: the shortest path found, and a proven lower bound.
#pragma once

#include "solver/snake/rules.h"

// More steps than any path has, and still safe to add to.
enum { SNAKE_NEVER = 1 << 30 };

typedef struct {
    Steps moves;     // a block from arena_resize
    int upper_bound; // their number, or SNAKE_NEVER
    int lower_bound; // SNAKE_NEVER proves that there is no path
} SnakeBounds;

// Knows nothing yet. The block for the moves is made now, so that it outlasts later marks.
bool snake_bounds_init(Context *context, SnakeBounds *bounds);

static inline bool snake_is_settled(const SnakeBounds *bounds) {
    return bounds->lower_bound >= bounds->upper_bound;
}

static inline void snake_raise_lower_bound(SnakeBounds *bounds, int lower_bound) {
    bounds->lower_bound = lower_bound > bounds->lower_bound ? lower_bound : bounds->lower_bound;
}

// Makes `steps` the best, and returns the room for its moves. NULL leaves the old path.
uint8_t *snake_replace_best(Context *context, SnakeBounds *bounds, int steps);

// Colour the grid as a chessboard. Each step changes colour, so the head returns to a cell only
// after an even number of steps, and the gap may be rounded up.
static inline int snake_even_gap(const SnakePuzzle *puzzle) {
    return (snake_gap(puzzle) + 1) & ~1;
}

// The sides of a cell are numbered clockwise from east: side s is the Step 2s.
enum { SNAKE_SIDES = 4 };

static inline int snake_side_offset(const Grid *grid, int side) {
    int apart = side & 1 ? grid->stride : 1;
    return side & 2 ? -apart : apart;
}

// The side of a cell on which a neighbour lies.
static inline int snake_side_towards(const Grid *grid, Cell from, Cell to) {
    return (to < from ? 2 : 0) + (to - from == grid->stride || from - to == grid->stride);
}
