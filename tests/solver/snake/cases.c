#include "tests/solver/snake/cases.h"

#include "solver/core/arena.h"

#include <stdlib.h>

static void *required(void *memory) {
    if (!memory) {
        abort();
    }
    return memory;
}

static Cell random_cell(Rng *rng, const Grid *grid) {
    int row = (int)rng_below(rng, (uint32_t)grid->rows);
    return grid_cell(grid, row, (int)rng_below(rng, (uint32_t)grid->cols));
}

// Depth first, so that a dead end does not stop it. Keeps the longest that it has seen.
static void grow_body(Context *context, Rng *rng, SnakePuzzle *puzzle, int wanted) {
    const Grid *grid = &puzzle->grid;
    uint8_t *used = required(ARENA_NEW(context, uint8_t, (size_t)grid->size));
    Cell *path = required(ARENA_NEW(context, Cell, (size_t)wanted));
    path[0] = puzzle->body[0];
    for (int count = 1; count > 0 && puzzle->length < wanted;) {
        Cell end = path[count - 1];
        Cell around[] = {end + 1, end - 1, end + grid->stride, end - grid->stride};
        used[end] = true;
        rng_shuffle(rng, around, 4);
        int side = 0;
        while (side < 4 && (used[around[side]] || !grid_is_open(grid, around[side]))) {
            side++;
        }
        if (side == 4) {
            count--;
            continue;
        }
        path[count++] = around[side];
        if (count > puzzle->length) {
            puzzle->length = count;
            memcpy(puzzle->body, path, (size_t)count * sizeof *path);
        }
    }
}

// The shape's ground, with `margin` columns of wall to the left of it.
static Grid stony_ground(Context *context, Rng *rng, SnakeShape shape, int margin) {
    Grid grid;
    if (!grid_create(context, 1, shape.rows, margin + shape.cols, true, &grid)) {
        abort();
    }
    for (int row = 0; row < grid.rows; row++) {
        for (int col = margin; col < grid.cols; col++) {
            grid.walls[grid_cell(&grid, row, col)] = (int)rng_below(rng, 100) < shape.stone_percent;
        }
    }
    return grid;
}

static void turn_round(SnakePuzzle *puzzle) {
    for (Cell *low = puzzle->body, *high = low + puzzle->length - 1; low < high; low++, high--) {
        Cell cell = *low;
        *low = *high;
        *high = cell;
    }
}

SnakePuzzle random_snake(Context *context, Rng *rng, SnakeShape shape) {
    SnakePuzzle puzzle = {.grid = stony_ground(context, rng, shape, 0), .length = 1};
    Grid *grid = &puzzle.grid;
    puzzle.body = required(ARENA_NEW(context, Cell, (size_t)shape.length));
    puzzle.body[0] = random_cell(rng, grid);
    puzzle.goal = random_cell(rng, grid);
    grid->walls[puzzle.body[0]] = grid->walls[puzzle.goal] = 0;
    grow_body(context, rng, &puzzle, shape.length);
    turn_round(&puzzle);
    return puzzle;
}

SnakePuzzle random_small_snake(Context *context, Rng *rng, int side, int length) {
    SnakeShape shape;
    shape.rows = 1 + (int)rng_below(rng, (uint32_t)side);
    shape.cols = 2 + (int)rng_below(rng, (uint32_t)side - 1);
    shape.length = 1 + (int)rng_below(rng, (uint32_t)length);
    shape.stone_percent = (int)rng_below(rng, 36);
    SnakePuzzle puzzle = random_snake(context, rng, shape);
    puzzle.tail = rng_below(rng, 2) ? TAIL_BLOCKS : TAIL_VACATES;
    if (rng_below(rng, 2)) {
        puzzle.goal = puzzle.body[rng_below(rng, (uint32_t)puzzle.length)];
    }
    return puzzle;
}

void coil_snake(Context *context, SnakePuzzle *puzzle, int row, int col, int width, int length) {
    puzzle->length = length;
    puzzle->body = required(ARENA_NEW(context, Cell, (size_t)length));
    for (int part = 0; part < length; part++) {
        int line = part / width, along = line % 2 ? width - 1 - part % width : part % width;
        puzzle->body[part] = grid_cell(&puzzle->grid, row + line, col + along);
        puzzle->grid.walls[puzzle->body[part]] = 0;
    }
}

SnakePuzzle snake_facing_room(Context *context, Rng *rng, SnakeShape shape) {
    SnakePuzzle puzzle = {.grid = stony_ground(context, rng, shape, shape.length + 1)};
    int row = (int)rng_below(rng, (uint32_t)shape.rows);
    coil_snake(context, &puzzle, row, 1, shape.length, shape.length);
    turn_round(&puzzle);
    puzzle.goal = grid_cell(&puzzle.grid, row, 0);
    puzzle.grid.walls[puzzle.goal] = puzzle.grid.walls[puzzle.body[0] + 1] = 0;
    return puzzle;
}
