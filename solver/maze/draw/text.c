#include "solver/maze/draw/draw.h"

static void spell_stairs(const Maze *maze, char *letters) {
    for (Cell cell = 0; cell < maze->grid.size; cell++) {
        Exits exits = grid_is_open(&maze->grid, cell) ? maze_stair_exits(maze, cell) : 0;
        if (exits) {
            letters[cell] = ".><="[exits >> STEP_NEXT_LEVEL];
        }
    }
}

// A mark would open a wall, so an end on one has none.
static void spell_end(const Maze *maze, Cell cell, char mark, char *letters) {
    if (cell != NO_CELL && grid_is_open(&maze->grid, cell)) {
        letters[cell] = mark;
    }
}

bool maze_draw_text(Buffer *out, const Maze *maze, const Steps *way) {
    const Grid *grid = &maze->grid;
    char *letters = cells_spell(out->context, grid);
    if (!letters) {
        return false;
    }
    Cell cell = maze->start;
    for (size_t at = 0; at < way->count; at++) {
        cell += grid_offset(grid, way->items[at]);
        letters[cell] = '*';
    }
    if (maze->stairs) {
        spell_stairs(maze, letters);
    }
    for (size_t goal = 0; goal < maze->goal_count; goal++) {
        spell_end(maze, maze->goals[goal], 'G', letters);
    }
    spell_end(maze, maze->start, 'S', letters);

    for (int level = 0; level < grid->levels && !out->failed; level++) {
        if (grid->levels > 1) {
            buffer_format(out, "%sLevel %d\n", level ? "\n" : "", level);
        } else if (grid->rows == 1) {
            // Alone, a single row would be refused as text that has lost its line ends.
            buffer_format(out, "1 %d\n", grid->cols);
        }
        cells_write(out, grid, letters, level);
    }
    return !out->failed;
}
