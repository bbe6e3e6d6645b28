#include "solver/grid/marks.h"

#include "solver/core/arena.h"

#include <stdio.h>

bool marked_grid_create(Context *context, int64_t levels, int64_t rows, int64_t cols, bool wall,
                        MarkedGrid *marked) {
    *marked = (MarkedGrid){.start = NO_CELL};
    if (!grid_create(context, levels, rows, cols, wall, &marked->grid)) {
        return false;
    }
    marked->box = (Box){0, 0, marked->grid.rows - 1, marked->grid.cols - 1};
    return true;
}

bool marked_grid_set_start(Context *context, MarkedGrid *marked, Cell cell) {
    if (marked->start != NO_CELL) {
        return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                            "The start is marked at %s and again at %s; a grid has only one.",
                            cell_label(&marked->grid, marked->start).string,
                            cell_label(&marked->grid, cell).string);
    }
    marked->start = cell;
    return true;
}

bool marked_grid_add_goal(Context *context, MarkedGrid *marked, Cell cell) {
    Cell *goals = arena_reserve(context, marked->goals, &marked->goal_capacity,
                                marked->goal_count + 1, sizeof(Cell));
    if (!goals) {
        return false;
    }
    marked->goals = goals;
    goals[marked->goal_count++] = cell;
    return true;
}

CellLabel cell_label(const Grid *grid, Cell cell) {
    CellLabel label;
    Place place = grid_place(grid, cell);
    if (grid->levels > 1) {
        snprintf(label.string, sizeof label.string, "[%d, %d, %d]", place.level, place.row,
                 place.col);
    } else {
        snprintf(label.string, sizeof label.string, "[%d, %d]", place.row, place.col);
    }
    return label;
}
