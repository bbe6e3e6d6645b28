// Seeds keep their puzzles, so what is drawn from the generator here, and when, never changes.
#include "solver/snake/generate/random_path.h"

#include "solver/core/arena.h"
#include "solver/snake/bounds/bounds.h"

enum { STRAIGHT_ON_SHARE = SHARE_ONE / 3, MOST_BACKBITES = 2000 };

static Cell choose_step(Rng *rng, const Grid *grid, const uint8_t *used, const Cell *path,
                        int count) {
    Cell end = path[count - 1], choices[SNAKE_SIDES];
    Cell ahead = count > 1 ? 2 * end - path[count - 2] : end;
    if (grid_is_open(grid, ahead) && !used[ahead] && rng_chance(rng, STRAIGHT_ON_SHARE)) {
        return ahead;
    }
    uint32_t choice_count = 0;
    for (int side = 0; side < SNAKE_SIDES; side++) {
        Cell cell = choices[choice_count] = end + snake_side_offset(grid, side);
        choice_count += grid_is_open(grid, cell) && !used[cell];
    }
    return choice_count ? choices[rng_below(rng, choice_count)] : NO_CELL;
}

// A depth-first walk, which never tries a cell twice. It gets to about half of the grid's cells.
static bool random_walk(Context *context, Rng *rng, const Grid *grid, Cell *path, int wanted,
                        bool *reached) {
    uint8_t *used = ARENA_RESIZE(context, uint8_t, NULL, (size_t)grid->size);
    if (!used) {
        return false;
    }
    int row = (int)rng_below(rng, (uint32_t)grid->rows);
    int col = (int)rng_below(rng, (uint32_t)grid->cols);
    path[0] = grid_cell(grid, row, col);
    int count = 1;
    while (count > 0 && count < wanted) {
        used[path[count - 1]] = true;
        path[count] = choose_step(rng, grid, used, path, count);
        count += path[count] == NO_CELL ? -1 : 1;
        if (!context_work(context, 1)) {
            return false;
        }
    }
    arena_free(context, used);
    *reached = count == wanted;
    return true;
}

static void reverse(Cell *cells, int count) {
    for (int low = 0, high = count - 1; low < high; low++, high--) {
        Cell cell = cells[low];
        cells[low] = cells[high];
        cells[high] = cell;
    }
}

// The path's last cell joins a neighbour. Where that is on the path, the cells after it turn round
// (Mansfield's backbite); where it is not, the whole path slides on.
static void backbite(Rng *rng, const Grid *grid, Cell *path, int count) {
    Cell joined = path[count - 1] + snake_side_offset(grid, (int)rng_below(rng, SNAKE_SIDES));
    if (!grid_is_open(grid, joined)) {
        return;
    }
    int after = count;
    while (after > 0 && path[after - 1] != joined) {
        after--;
    }
    if (after) {
        reverse(path + after, count - after);
    } else {
        memmove(path, path + 1, (size_t)(count - 1) * sizeof *path);
        path[count - 1] = joined;
    }
}

// For a path that fills most of the grid: to and fro along the rows, and then shaken.
static bool shuffled_serpentine(Context *context, Rng *rng, const Grid *grid, Cell *path,
                                int count) {
    for (int at = 0; at < count; at++) {
        int row = at / grid->cols, along = at % grid->cols;
        path[at] = grid_cell(grid, row, row % 2 ? grid->cols - 1 - along : along);
    }
    for (int done = 0; done < MOST_BACKBITES && done < 20 * count; done++) {
        if (rng_below(rng, 8) == 0) {
            reverse(path, count);
        }
        backbite(rng, grid, path, count);
        if (!context_work(context, 1 + (uint64_t)count / 16)) {
            return false;
        }
    }
    return true;
}

bool snake_random_path(Context *context, Rng *rng, const Grid *grid, Cell *path, int count) {
    bool reached = false;
    return random_walk(context, rng, grid, path, count, &reached) &&
           (reached || shuffled_serpentine(context, rng, grid, path, count));
}
