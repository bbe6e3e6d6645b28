#include "solver/grid/grid.h"

#include "solver/core/arena.h"

#include <inttypes.h>

static void build_frame(Grid *grid) {
    for (Cell cell = 0; cell < grid->size; cell += grid->stride) {
        grid->walls[cell] = 1;
    }
    for (int level = 0; level <= grid->levels; level++) {
        memset(grid->walls + grid_cell_at(grid, (Place){level, -1, 0}), 1, (size_t)grid->cols);
    }
}

bool grid_create(Context *context, int64_t levels, int64_t rows, int64_t cols, bool wall,
                 Grid *grid) {
    if (levels < 1 || rows < 1 || cols < 1) {
        return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                            "The grid has no cells; it needs at least one row and one column.");
    }
    double cells = (double)levels * (double)rows * (double)cols;
    if (cells > GRID_MAX_CELLS) {
        return CONTEXT_FAIL(context, ERROR_TOO_LARGE,
                            "A grid of %" PRId64 " rows and %" PRId64
                            " columns%s has %.0f cells; at most %d are allowed.",
                            rows, cols, levels > 1 ? " on each level" : "", cells, GRID_MAX_CELLS);
    }
    *grid = (Grid){.levels = (int)levels, .rows = (int)rows, .cols = (int)cols};
    grid->stride = grid->cols + 1;
    grid->size = (grid->levels * (grid->rows + 1) + 1) * grid->stride + 1;
    grid->walls = ARENA_NEW(context, uint8_t, (size_t)grid->size);
    if (!grid->walls) {
        return false;
    }
    if (wall) {
        memset(grid->walls, 1, (size_t)grid->size);
    } else {
        build_frame(grid);
    }
    return true;
}
