// A* over cells by Manhattan distance (Hart, Nilsson and Raphael), which refuses a cell of the
// body that it reaches too early. It enters no cell twice, so its route is legal.
//
// Its floor: a head that might stand still would do at least as well as the real one, and a search
// for that head differs from this one only at the refusals, where it would wait and go on. So no
// route beats both this one and the cheapest refusal: the step at which that cell comes free, plus
// its distance from the goal.
#include "solver/snake/search/direct.h"

#include "solver/core/arena.h"

#include <stdlib.h>

// A cell's mark is the step at which it comes free; or, once closed, the side it was entered by.
enum { CLOSED = 0x8000, FIRST_STACK_SIZE = 96 };

typedef struct {
    uint32_t *entries; // each a cell and a side
    size_t count, capacity;
} Stack;

typedef struct {
    Context *context;
    const SnakePuzzle *puzzle;
    uint16_t *marks;
    int goal_line, goal_column;
    // A step leaves the estimate as it is or adds 2, so two stacks make the priority queue.
    int estimate;
    Stack now, later;
    int cheapest_refusal;
} Direct;

static bool make_room(Context *context, Stack *stack) {
    if (stack->count + SNAKE_SIDES <= stack->capacity) {
        return true;
    }
    size_t capacity = stack->capacity ? 2 * stack->capacity : FIRST_STACK_SIZE;
    uint32_t *entries = ARENA_NEW(context, uint32_t, capacity);
    if (!entries) {
        return false;
    }
    if (stack->count) {
        memcpy(entries, stack->entries, stack->count * sizeof *entries);
    }
    stack->entries = entries;
    stack->capacity = capacity;
    return true;
}

static inline void try_side(Direct *direct, Cell from, int side, bool nearer, int step) {
    Cell cell = from + snake_side_offset(&direct->puzzle->grid, side);
    int mark = direct->marks[cell];
    if (mark > step && mark < CLOSED) {
        int refusal = direct->estimate + (nearer ? 0 : 2) + mark - step;
        if (refusal < direct->cheapest_refusal) {
            direct->cheapest_refusal = refusal;
        }
        return;
    }
    Stack *stack = nearer ? &direct->now : &direct->later;
    stack->entries[stack->count] = (uint32_t)cell * SNAKE_SIDES + (uint32_t)side;
    stack->count += (mark < CLOSED) & grid_is_open(&direct->puzzle->grid, cell);
}

static bool expand(Direct *direct, Cell cell) {
    if (!make_room(direct->context, &direct->now) || !make_room(direct->context, &direct->later)) {
        return false;
    }
    int stride = direct->puzzle->grid.stride;
    int down = direct->goal_line - cell / stride, right = direct->goal_column - cell % stride;
    int step = direct->estimate - abs(down) - abs(right) + 1;
    // The longer way is tried first, which keeps two good steps open for as long as can be.
    if (abs(down) > abs(right)) {
        try_side(direct, cell, STEP_R / 2, right > 0, step);
        try_side(direct, cell, STEP_L / 2, right < 0, step);
    }
    try_side(direct, cell, STEP_D / 2, down > 0, step);
    try_side(direct, cell, STEP_U / 2, down < 0, step);
    if (abs(down) <= abs(right)) {
        try_side(direct, cell, STEP_R / 2, right > 0, step);
        try_side(direct, cell, STEP_L / 2, right < 0, step);
    }
    return context_expand(direct->context, 1);
}

// Closes the next cell, or gives NO_CELL where none is left.
static Cell close_next(Direct *direct) {
    while (direct->now.count || direct->later.count) {
        if (!direct->now.count) {
            Stack empty = direct->now;
            direct->now = direct->later;
            direct->later = empty;
            direct->estimate += 2;
        }
        uint32_t entry = direct->now.entries[--direct->now.count];
        Cell cell = (Cell)(entry / SNAKE_SIDES);
        if (direct->marks[cell] < CLOSED) {
            direct->marks[cell] = CLOSED + entry % SNAKE_SIDES;
            return cell;
        }
    }
    return NO_CELL;
}

static bool keep_route(const Direct *direct, SnakeBounds *bounds) {
    uint8_t *moves = snake_replace_best(direct->context, bounds, direct->estimate);
    Cell cell = direct->puzzle->goal;
    for (int step = direct->estimate; moves && step > 0; step--) {
        int side = direct->marks[cell] - CLOSED;
        moves[step - 1] = (uint8_t)(2 * side);
        cell -= snake_side_offset(&direct->puzzle->grid, side);
    }
    return moves != NULL;
}

static bool run(Direct *direct, SnakeBounds *bounds) {
    const SnakePuzzle *puzzle = direct->puzzle;
    for (int part = 1, gap = snake_even_gap(puzzle); part < puzzle->length; part++) {
        direct->marks[puzzle->body[part]] = (uint16_t)(gap - part);
    }
    Cell cell = puzzle->body[0];
    direct->marks[cell] = CLOSED;
    while (cell != NO_CELL && cell != puzzle->goal) {
        if (!expand(direct, cell)) {
            return false;
        }
        cell = close_next(direct);
    }
    if (cell == NO_CELL) {
        direct->estimate = SNAKE_NEVER;
        return true;
    }
    return keep_route(direct, bounds);
}

bool snake_search_direct(Context *context, const SnakePuzzle *puzzle, SnakeBounds *bounds) {
    ArenaMark mark = arena_mark(context);
    int stride = puzzle->grid.stride;
    Direct direct = {.context = context,
                     .puzzle = puzzle,
                     .marks = ARENA_NEW(context, uint16_t, (size_t)puzzle->grid.size),
                     .goal_line = puzzle->goal / stride,
                     .goal_column = puzzle->goal % stride,
                     .cheapest_refusal = SNAKE_NEVER};
    direct.estimate = abs(direct.goal_line - puzzle->body[0] / stride) +
                      abs(direct.goal_column - puzzle->body[0] % stride);
    bool finished = direct.marks && run(&direct, bounds);
    snake_raise_floor(bounds, direct.estimate < direct.cheapest_refusal ? direct.estimate
                                                                        : direct.cheapest_refusal);
    arena_release(context, mark);
    return finished;
}
