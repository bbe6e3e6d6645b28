#include "solver/maze/draw/draw.h"

static bool mark_stairs(Context *context, const Maze *maze, char *chars) {
    for (Cell cell = 0; cell < maze->grid.size; cell++) {
        if (!context_output_work(context, 1)) {
            return false;
        }
        Exits exits = grid_is_open(&maze->grid, cell) ? maze_stair_exits(maze, cell) : 0;
        if (exits) {
            chars[cell] = ".><="[exits >> STEP_NEXT_LEVEL];
        }
    }
    return true;
}

// A mark would open a wall, so an end on one has none.
static void mark_end(const Maze *maze, Cell cell, char mark, char *chars) {
    if (cell != NO_CELL && grid_is_open(&maze->grid, cell)) {
        chars[cell] = mark;
    }
}

bool maze_draw_text(Buffer *out, const Maze *searched, const Steps *path) {
    const Maze given = maze_as_given(searched), *maze = &given;
    const Grid *grid = &maze->grid;
    char *chars = cells_to_chars(out->context, grid);
    if (!chars) {
        return false;
    }
    Cell cell = maze->start;
    for (size_t at = 0; at < path->count; at++) {
        if (!context_output_work(out->context, 1)) {
            return false;
        }
        cell = maze_step(maze, cell, path->items[at]);
        chars[cell] = '*';
    }
    if (maze->stairs && !mark_stairs(out->context, maze, chars)) {
        return false;
    }
    for (size_t goal = 0; goal < maze->goal_count; goal++) {
        mark_end(maze, maze->goals[goal], 'G', chars);
    }
    mark_end(maze, maze->start, 'S', chars);

    for (int level = 0; level < grid->levels && !out->failed; level++) {
        if (grid->levels > 1) {
            buffer_format(out, "%sLevel %d\n", level ? "\n" : "", level);
        } else if (grid->rows == 1) {
            // Alone, a single row would be refused as text that has lost its line ends.
            buffer_format(out, "1 %d\n", grid->cols);
        }
        cells_write(out, grid, chars, level);
    }
    return !out->failed;
}
