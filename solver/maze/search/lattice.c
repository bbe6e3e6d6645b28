#include "solver/maze/search/lattice.h"

#include "solver/core/arena.h"

static bool has_wall_posts(const Grid *grid, int top, int left) {
    for (int row = 1 - top; row < grid->rows; row += 2) {
        const uint8_t *walls = grid->walls + grid_cell(grid, row, 1 - left);
        uint8_t all = 1;
        for (size_t at = 0, count = (size_t)(grid->cols + left) / 2; at < count; at++) {
            all &= walls[2 * at];
        }
        if (!all) {
            return false;
        }
    }
    return true;
}

static void find_rooms(Lattice *lattice) {
    const Grid *grid = lattice->grid;
    lattice->pitch = 1;
    for (int parities = 3; parities >= 0 && lattice->pitch == 1; parities--) {
        if (has_wall_posts(grid, parities / 2, parities % 2)) {
            lattice->pitch = 2;
            lattice->top = parities / 2;
            lattice->left = parities % 2;
        }
    }
    lattice->rows = (grid->rows - lattice->top + lattice->pitch - 1) / lattice->pitch;
    lattice->cols = (grid->cols - lattice->left + lattice->pitch - 1) / lattice->pitch;
}

static inline void pack_row(uint8_t *restrict nodes, size_t count, const uint8_t *restrict walls,
                            ptrdiff_t stride, size_t pitch) {
    for (size_t node = 0; node < count; node++) {
        const uint8_t *at = walls + node * pitch;
        uint8_t blocked = at[1] | at[stride] << 1 | at[-1] << 2 | at[-stride] << 3;
        nodes[node] = (blocked ^ NODE_EXITS) & (uint8_t)(at[0] - 1);
    }
}

static int32_t node_at(const Lattice *lattice, int row, int col) {
    return (row + 1) * (lattice->cols + 1) + col + 1;
}

static bool pack(Context *context, Lattice *lattice) {
    const Grid *grid = lattice->grid;
    size_t count = (size_t)lattice->cols;
    lattice->nodes =
        ARENA_RESIZE(context, uint8_t, NULL, (size_t)node_at(lattice, lattice->rows + 1, 0));
    for (int row = 0; lattice->nodes && row < lattice->rows; row++) {
        uint8_t *nodes = lattice->nodes + node_at(lattice, row, 0);
        const uint8_t *walls =
            grid->walls + grid_cell(grid, lattice->top + row * lattice->pitch, lattice->left);
        if (lattice->pitch == 1) {
            pack_row(nodes, count, walls, grid->stride, 1);
        } else {
            pack_row(nodes, count, walls, grid->stride, 2);
        }
        if (!context_work(context, 1 + count / 64)) {
            return false;
        }
    }
    return lattice->nodes != NULL;
}

bool lattice_create(Context *context, const Grid *grid, Lattice *lattice) {
    *lattice = (Lattice){.grid = grid};
    find_rooms(lattice);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Step step = (Step)(2 * direction);
        lattice->offsets[direction] = step_rows(step) * (lattice->cols + 1) + step_cols(step);
    }
    return pack(context, lattice);
}

// The node on a cell, where that is an open room.
static int32_t node_of(const Lattice *lattice, Cell cell) {
    if (!grid_is_open(lattice->grid, cell)) {
        return NO_NODE;
    }
    Place place = grid_place(lattice->grid, cell);
    int row = place.row - lattice->top, col = place.col - lattice->left, pitch = lattice->pitch;
    return row % pitch || col % pitch ? NO_NODE : node_at(lattice, row / pitch, col / pitch);
}

EndNodes lattice_end_nodes(const Lattice *lattice, Cell cell) {
    EndNodes end = {.is_passage = node_of(lattice, cell) == NO_NODE};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int offset = end.is_passage * grid_offset(lattice->grid, (Step)(2 * direction));
        end.nodes[direction] = node_of(lattice, cell + offset);
    }
    return end;
}
