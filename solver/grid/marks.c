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

bool marked_grid_add_terrain(Context *context, MarkedGrid *marked) {
    marked->terrain = ARENA_NEW(context, uint16_t, (size_t)marked->grid.size);
    return marked->terrain != NULL;
}

static bool set_start(Context *context, MarkedGrid *marked, Cell cell) {
    if (marked->start != NO_CELL) {
        return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                            "the start is marked at %s and again at %s, but a grid has only one.",
                            cell_label(&marked->grid, marked->start).string,
                            cell_label(&marked->grid, cell).string);
    }
    marked->start = cell;
    return true;
}

static bool add_goal(Context *context, MarkedGrid *marked, Cell cell) {
    return cell_list_push(context, &marked->goals, cell);
}

bool marked_grid_put(Context *context, MarkedGrid *marked, Cell cell, Role role) {
    bool is_mark = role == ROLE_START || role == ROLE_GOAL;
    marked->grid.walls[cell] = is_mark ? ROLE_OPEN : (uint8_t)role;
    return !is_mark || (role == ROLE_START ? set_start : add_goal)(context, marked, cell);
}

bool marked_grid_put_level(Context *context, MarkedGrid *marked, int level,
                           const MarkedGrid *flat) {
    Cell shift = level * grid_offset(&marked->grid, STEP_NEXT_LEVEL);
    memcpy(marked->grid.walls + shift, flat->grid.walls, (size_t)flat->grid.size);
    if (marked->terrain && flat->terrain) {
        memcpy(marked->terrain + shift, flat->terrain, (size_t)flat->grid.size * sizeof(uint16_t));
    }
    for (size_t index = 0; index < flat->goals.count; index++) {
        if (!add_goal(context, marked, flat->goals.items[index] + shift) ||
            !context_work(context, 1)) {
            return false;
        }
    }
    return flat->start == NO_CELL || set_start(context, marked, flat->start + shift);
}

// Its top is below its bottom where there is no wall.
static bool find_wall_box(Context *context, const Grid *grid, Box *box) {
    *box = (Box){grid->rows, grid->cols, -1, -1};
    for (int row = 0; row < grid->rows && box->top > 0 && box->left > 0; row++) {
        const uint8_t *walls = grid->walls + grid_cell(grid, row, 0);
        const uint8_t *first = memchr(walls, ROLE_WALL, (size_t)grid->cols);
        if (first) {
            int left = (int)(first - walls), right = grid->cols - 1;
            while (right > box->right && !walls[right]) {
                right--;
            }
            *box = (Box){row < box->top ? row : box->top, left < box->left ? left : box->left, row,
                         right};
        }
        if (!context_work(context, 1 + (uint64_t)grid->cols / 32)) {
            return false;
        }
    }
    return true;
}

bool marked_grid_close_margin(Context *context, MarkedGrid *marked) {
    Grid *grid = &marked->grid;
    Box box;
    if (!find_wall_box(context, grid, &box)) {
        return false;
    }
    if (box.top > box.bottom || box.top == 0 || box.left == 0 || box.bottom == grid->rows - 1 ||
        box.right == grid->cols - 1) {
        return true;
    }
    Cell from = 0;
    for (int row = box.top; row <= box.bottom; row++) {
        memset(grid->walls + from, ROLE_WALL, (size_t)(grid_cell(grid, row, box.left) - from));
        from = grid_cell(grid, row, box.right + 1);
    }
    memset(grid->walls + from, ROLE_WALL, (size_t)(grid->size - from));
    marked->box = box;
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
