// A* over cells by Manhattan distance (Hart, Nilsson and Raphael), which refuses a cell of the body
// that it reaches before the cell comes free. Its path enters no cell twice, so only the starting
// body could be in its way, and it is legal.
//
// The lower bound: let the head stand still whenever it likes, which can only help it. A search for
// that head differs from this one only at the refused cells, where it would wait and go on. So a
// path either is no shorter than the one found here, or passes a refused cell. Then it takes at
// least the step at which that cell comes free, plus the cell's distance from the goal.
#include "solver/snake/search/astar.h"

#include "solver/core/array.h"

#include <stdlib.h>

// A cell's mark is the step at which it comes free; or, once closed, the side it was entered by.
enum { CLOSED = 0x8000 };

// Each entry is a cell and a side.
typedef ARRAY(uint32_t) Stack;

typedef struct {
    Context *context;
    const SnakePuzzle *puzzle;
    uint16_t *marks;
    int goal_line, goal_column;
    // A step leaves the estimate as it is or adds 2, so two stacks make the priority queue.
    int estimate;
    Stack now, later;
    int least_refused_bound;
} AStar;

static inline void try_side(AStar *astar, Cell from, int side, bool nearer, int step) {
    Cell cell = from + snake_side_offset(&astar->puzzle->grid, side);
    int mark = astar->marks[cell];
    if (mark > step && mark < CLOSED) {
        int bound = astar->estimate + (nearer ? 0 : 2) + mark - step;
        if (bound < astar->least_refused_bound) {
            astar->least_refused_bound = bound;
        }
        return;
    }
    Stack *stack = nearer ? &astar->now : &astar->later;
    stack->items[stack->count] = (uint32_t)cell * SNAKE_SIDES + (uint32_t)side;
    stack->count += (mark < CLOSED) & grid_is_open(&astar->puzzle->grid, cell);
}

static bool expand(AStar *astar, Cell cell) {
    if (!ARRAY_RESERVE(astar->context, &astar->now, SNAKE_SIDES) ||
        !ARRAY_RESERVE(astar->context, &astar->later, SNAKE_SIDES)) {
        return false;
    }
    int stride = astar->puzzle->grid.stride;
    int down = astar->goal_line - cell / stride, right = astar->goal_column - cell % stride;
    int step = astar->estimate - abs(down) - abs(right) + 1;
    // The longer way is tried first, which keeps two good steps open for as long as can be.
    if (abs(down) > abs(right)) {
        try_side(astar, cell, STEP_R / 2, right > 0, step);
        try_side(astar, cell, STEP_L / 2, right < 0, step);
    }
    try_side(astar, cell, STEP_D / 2, down > 0, step);
    try_side(astar, cell, STEP_U / 2, down < 0, step);
    if (abs(down) <= abs(right)) {
        try_side(astar, cell, STEP_R / 2, right > 0, step);
        try_side(astar, cell, STEP_L / 2, right < 0, step);
    }
    return context_expand(astar->context, 1);
}

// Closes the next cell, or gives NO_CELL where none is left.
static Cell close_next(AStar *astar) {
    while (astar->now.count || astar->later.count) {
        if (!astar->now.count) {
            Stack empty = astar->now;
            astar->now = astar->later;
            astar->later = empty;
            astar->estimate += 2;
        }
        uint32_t entry = astar->now.items[--astar->now.count];
        Cell cell = (Cell)(entry / SNAKE_SIDES);
        if (astar->marks[cell] < CLOSED) {
            astar->marks[cell] = CLOSED + entry % SNAKE_SIDES;
            return cell;
        }
    }
    return NO_CELL;
}

static bool keep_path(const AStar *astar, SnakeBounds *bounds) {
    uint8_t *moves = snake_replace_best(astar->context, bounds, astar->estimate);
    Cell cell = astar->puzzle->goal;
    for (int step = astar->estimate; moves && step > 0; step--) {
        int side = astar->marks[cell] - CLOSED;
        moves[step - 1] = (uint8_t)(2 * side);
        cell -= snake_side_offset(&astar->puzzle->grid, side);
    }
    return moves != NULL;
}

static bool run(AStar *astar, SnakeBounds *bounds) {
    const SnakePuzzle *puzzle = astar->puzzle;
    for (int part = 1, gap = snake_even_gap(puzzle); part < puzzle->length; part++) {
        astar->marks[puzzle->body[part]] = (uint16_t)(gap - part);
    }
    Cell cell = puzzle->body[0];
    astar->marks[cell] = CLOSED;
    while (cell != NO_CELL && cell != puzzle->goal) {
        if (!expand(astar, cell)) {
            return false;
        }
        cell = close_next(astar);
    }
    if (cell == NO_CELL) {
        astar->estimate = SNAKE_NEVER;
        return true;
    }
    return keep_path(astar, bounds);
}

bool snake_astar(Context *context, const SnakePuzzle *puzzle, SnakeBounds *bounds) {
    ArenaMark mark = arena_mark(context);
    int stride = puzzle->grid.stride;
    AStar astar = {.context = context,
                   .puzzle = puzzle,
                   .marks = ARENA_NEW(context, uint16_t, (size_t)puzzle->grid.size),
                   .goal_line = puzzle->goal / stride,
                   .goal_column = puzzle->goal % stride,
                   .least_refused_bound = SNAKE_NEVER};
    astar.estimate = abs(astar.goal_line - puzzle->body[0] / stride) +
                     abs(astar.goal_column - puzzle->body[0] % stride);
    bool finished = astar.marks && run(&astar, bounds);
    snake_raise_lower_bound(bounds, astar.estimate < astar.least_refused_bound
                                        ? astar.estimate
                                        : astar.least_refused_bound);
    arena_release(context, mark);
    return finished;
}
