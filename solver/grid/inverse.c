#include "solver/grid/inverse.h"

#include "solver/input/guess.h"

static bool invert(Context *context, const MarkedGrid *marked, MarkedGrid *inverse) {
    const Grid *grid = &marked->grid;
    *inverse = *marked;
    if (!grid_create(context, 1, grid->rows, grid->cols, true, &inverse->grid)) {
        return false;
    }
    size_t cols = (size_t)grid->cols;
    for (int row = 0; row < grid->rows; row++) {
        const uint8_t *restrict from = grid->walls + grid_cell(grid, row, 0);
        uint8_t *restrict to = inverse->grid.walls + grid_cell(grid, row, 0);
        for (size_t col = 0; col < cols; col++) {
            to[col] = from[col] ^ 1;
        }
    }
    if (marked->start != NO_CELL) {
        inverse->grid.walls[marked->start] = ROLE_OPEN;
    }
    for (size_t at = 0; at < marked->goals.count; at++) {
        inverse->grid.walls[marked->goals.items[at]] = ROLE_OPEN;
    }
    return context_work(context, (uint64_t)grid->size / 256);
}

// Fills what the start reaches with wall, until it comes to a goal.
static bool flood(Context *context, Grid *grid, const Ends *ends, bool *arrives) {
    if (!grid_is_open(grid, ends->start)) {
        return true;
    }
    for (size_t at = 0; at < ends->goal_count; at++) {
        if (grid_is_open(grid, ends->goals[at])) {
            grid->walls[ends->goals[at]] = ROLE_GOAL;
        }
    }
    CellList stack = {0};
    bool goes_on = cell_list_push(context, &stack, ends->start);
    grid->walls[ends->start] = ROLE_WALL;
    while (goes_on && stack.count && !*arrives) {
        Cell cell = stack.items[--stack.count];
        for (Step step = 0; goes_on && step < STEP_NEXT_LEVEL; step += 2) {
            Cell next = cell + grid_offset(grid, step);
            *arrives |= grid->walls[next] == ROLE_GOAL;
            if (grid_is_open(grid, next)) {
                grid->walls[next] = ROLE_WALL;
                goes_on = cell_list_push(context, &stack, next) && context_work(context, 1);
            }
        }
    }
    return goes_on;
}

bool inverse_is_solvable(Context *context, const MarkedGrid *marked, bool *is_solvable) {
    ArenaMark memory = arena_mark(context);
    Guesses *guesses = context->guesses;
    Error error = context->error;
    context->guesses = NULL;
    MarkedGrid inverse;
    Ends ends = {.start = NO_CELL};
    *is_solvable = false;
    if (invert(context, marked, &inverse) && ends_complete(context, &inverse, END_BOTH, &ends)) {
        flood(context, &inverse.grid, &ends, is_solvable);
    }
    context->error = error;
    context->guesses = guesses;
    arena_release(context, memory);
    return context->stop == STOP_NONE;
}
