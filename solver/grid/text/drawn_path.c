#include "solver/grid/text/drawn_path.h"

#include "solver/grid/cell_list.h"

static Cell first_path_cell(const Grid *grid) {
    const uint8_t *found = memchr(grid->walls, ROLE_PATH, (size_t)grid->size);
    return found ? (Cell)(found - grid->walls) : NO_CELL;
}

// Opens all that is joined to the start. `arrives` tells whether a star leads on to a goal, and
// the walk was a line where it had to be.
static bool follow(Context *context, MarkedGrid *marked, bool has_walls, bool *arrives) {
    Grid *grid = &marked->grid;
    CellList stack = {0};
    bool is_line = true, is_pushed = cell_list_push(context, &stack, marked->start);
    while (is_pushed && stack.count && context_work(context, 1)) {
        Cell cell = stack.items[--stack.count];
        for (Step step = 0; is_pushed && step < STEP_NEXT_LEVEL; step += has_walls ? 1 : 2) {
            Cell next = cell + grid_offset(grid, step);
            *arrives |= grid->walls[next] == ROLE_GOAL && cell != marked->start;
            if (grid->walls[next] == ROLE_PATH) {
                grid->walls[next] = ROLE_OPEN;
                is_pushed = cell_list_push(context, &stack, next);
            }
        }
        is_line &= stack.count <= 1;
    }
    *arrives &= has_walls || is_line;
    arena_free(context, stack.items);
    return context->stop == STOP_NONE;
}

static void set_goals(MarkedGrid *marked, Role role) {
    for (size_t index = 0; index < marked->goals.count; index++) {
        marked->grid.walls[marked->goals.items[index]] = (uint8_t)role;
    }
}

bool drawn_path_open(Context *context, MarkedGrid *marked, bool has_walls, Cell *off_path) {
    *off_path = first_path_cell(&marked->grid);
    bool arrives = false;
    set_goals(marked, ROLE_GOAL);
    if (marked->start != NO_CELL && !follow(context, marked, has_walls, &arrives)) {
        return false;
    }
    set_goals(marked, ROLE_OPEN);
    if (arrives) {
        *off_path = first_path_cell(&marked->grid);
    }
    return true;
}
