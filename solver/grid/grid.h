// A grid of open cells and walls, on one level or several.
//
// A frame of wall surrounds each level, so that a step needs no bounds check. One column of it
// serves as both sides, and one row stands between two levels:
//
//     # # # #
//     # a b c      stride = cols + 1
//     # d e f      the cell right of c is the wall left of d
//     # # # #
//     #
#pragma once

#include "solver/core/context.h"
#include "solver/grid/step.h"

enum { GRID_MAX_CELLS = 25000000 };

// An index into `walls`.
typedef int32_t Cell;
enum { NO_CELL = -1 };

typedef struct {
    int level, row, col;
} Place;

typedef struct {
    int levels, rows, cols;
    int stride;
    Cell size;      // of `walls`, and of any array that cells index
    uint8_t *walls; // 1 for wall and 0 for open
} Grid;

// Every cell starts as `wall`. Refuses a grid without cells, or past GRID_MAX_CELLS.
bool grid_create(Context *context, int64_t levels, int64_t rows, int64_t cols, bool wall,
                 Grid *grid);

static inline Cell grid_cell_at(const Grid *grid, Place place) {
    return (place.level * (grid->rows + 1) + place.row + 1) * grid->stride + place.col + 1;
}

// On the first level.
static inline Cell grid_cell(const Grid *grid, int row, int col) {
    return grid_cell_at(grid, (Place){0, row, col});
}

static inline Place grid_place(const Grid *grid, Cell cell) {
    int line = (cell - 1) / grid->stride - 1;
    int level = line < grid->rows ? 0 : line / (grid->rows + 1);
    return (Place){level, line - level * (grid->rows + 1), (cell - 1) % grid->stride};
}

// After `count` such steps, on the grid or off it.
static inline Place place_after(Place place, Step step, int count) {
    return (Place){place.level + count * step_levels(step), place.row + count * step_rows(step),
                   place.col + count * step_cols(step)};
}

static inline bool grid_contains(const Grid *grid, Place place) {
    return place.level >= 0 && place.level < grid->levels && place.row >= 0 &&
           place.row < grid->rows && place.col >= 0 && place.col < grid->cols;
}

static inline bool grid_is_open(const Grid *grid, Cell cell) {
    return !grid->walls[cell];
}

// What a step adds to a cell. The frame does not guard a step between levels.
static inline int grid_offset(const Grid *grid, Step step) {
    if (step >= STEP_NEXT_LEVEL) {
        return (step == STEP_NEXT_LEVEL ? 1 : -1) * (grid->rows + 1) * grid->stride;
    }
    return step_rows(step) * grid->stride + step_cols(step);
}
