// A maze in a reply, as the fields that read back as the same maze.
#include "api/maze/family.h"
#include "api/maze/matrix.h"
#include "api/maze/rules.h"
#include "api/reply/json.h"

static void write_stairs(Buffer *out, const Maze *maze) {
    json_open_list(out, "stairs");
    for (Cell cell = 0; cell < maze->grid.size; cell++) {
        if (maze->stairs[cell]) {
            json_cell(out, NULL, &maze->grid, cell, true);
        }
    }
    json_close_list(out);
}

static void write_cost(Buffer *out, const void *costs, Cell cell) {
    json_exact_number(out, NULL, ((const double *)costs)[cell]);
}

bool maze_write_puzzle(Call *call, const void *given) {
    const MazePuzzle *puzzle = given;
    Maze cells = maze_as_given(&puzzle->maze);
    const Maze *maze = &cells;
    Buffer *out = call->out;
    const Grid *grid = &maze->grid;
    // One block for all the rows, each with its quotes and comma, and for what follows.
    buffer_room(out, (size_t)grid->levels * (size_t)grid->rows * ((size_t)grid->cols + 3) + 512);
    json_grid(out, puzzle->with_level ? "levels" : "grid", grid, puzzle->with_level);
    if (maze->stairs) {
        write_stairs(out, maze);
    }
    if (maze->start != NO_CELL) {
        json_cell(out, "start", grid, maze->start, puzzle->with_level);
    }
    if (maze->goal_count == 1) {
        json_cell(out, "goal", grid, maze->goals[0], puzzle->with_level);
    } else if (maze->goal_count) {
        json_cells(out, "goals", grid, maze->goals, maze->goal_count, puzzle->with_level);
    }
    maze_write_rules(out, puzzle);
    return !maze->costs || maze_write_matrix(call, "costs", puzzle, write_cost, maze->costs);
}
