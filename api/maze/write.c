// A maze in a reply, as the fields that read back as the same maze.
#include "api/maze/family.h"
#include "api/maze/matrix.h"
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

bool maze_write_puzzle(Call *call, const void *given) {
    const MazePuzzle *puzzle = given;
    const Maze *maze = &puzzle->maze;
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
    if (maze->diagonal != DIAGONAL_NEVER) {
        json_string(out, "diagonal", MAZE_DIAGONAL_NAMES[maze->diagonal]);
    }
    if (maze->diagonal_cost != M_SQRT2) {
        json_exact_number(out, "diagonal_cost", maze->diagonal_cost);
    }
    return !maze->costs ||
           maze_write_matrix(call, "costs", puzzle, maze->costs, NULL, json_exact_number);
}
