#include "api/maze/solution.h"

static bool run(Call *call) {
    MazePuzzle puzzle;
    SolveOptions options;
    if (!maze_read(call, END_BOTH, &puzzle) ||
        !maze_read_solve_options(call, &puzzle.maze, &options)) {
        return false;
    }
    MazeSolution solution = maze_solve(call->context, &puzzle.maze, options.options);
    return maze_write_solution(call, &puzzle, &solution, options.parts);
}

const Operation maze_solve_operation = {
    .name = "maze/solve",
    .reply = REPLY_VERDICT,
    .bare_field = "grid",
    .takes_png = true,
    .fields = {MAZE_FIELDS, MAZE_SOLVER_FIELDS, NAMES("include")},
    .run = run};
