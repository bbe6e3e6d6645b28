#include "api/maze/matrix.h"
#include "api/maze/puzzle.h"
#include "api/reply/json.h"
#include "api/reply/reply.h"
#include "api/request/cells.h"

static void write_stairs(Buffer *out, const Maze *maze) {
    json_open_list(out, "stairs");
    for (Cell cell = 0; cell < maze->grid.size; cell++) {
        if (maze->stairs[cell]) {
            json_cell(out, NULL, &maze->grid, cell, true);
        }
    }
    json_close_list(out);
}

static bool write_state(Call *call, const MazePuzzle *puzzle, Cell start) {
    const Maze *maze = &puzzle->maze;
    Buffer *out = call->out;
    json_open_object(out, "state");
    json_grid(out, puzzle->with_level ? "levels" : "grid", &maze->grid, puzzle->with_level);
    if (maze->stairs) {
        write_stairs(out, maze);
    }
    json_cell(out, "start", &maze->grid, start, puzzle->with_level);
    if (maze->goal_count == 1) {
        json_cell(out, "goal", &maze->grid, maze->goals[0], puzzle->with_level);
    } else {
        json_cells(out, "goals", &maze->grid, maze->goals, maze->goal_count, puzzle->with_level);
    }
    if (maze->diagonal != DIAGONAL_NEVER) {
        json_string(out, "diagonal", MAZE_DIAGONAL_NAMES[maze->diagonal]);
    }
    if (maze->diagonal_cost != M_SQRT2) {
        json_exact_number(out, "diagonal_cost", maze->diagonal_cost);
    }
    if (maze->costs &&
        !maze_write_matrix(call, "costs", puzzle, maze->costs, NULL, json_exact_number)) {
        return false;
    }
    json_close_object(out);
    return true;
}

static bool write_grade(Call *call, const Maze *maze, const MazeWalk *walk) {
    const double rounding = 1e-11;
    MazeSolution best;
    double best_cost = 0;
    if (!maze_solve_checked(call, maze, (MazeOptions){0}, &best, &best_cost)) {
        return false;
    }
    if (best.verdict.status == STATUS_SOLVED) {
        call->algorithm = best.verdict.algorithm;
        json_int(call->out, "best_steps", (int64_t)best.steps.count);
        json_number(call->out, "best_cost", best_cost);
        json_bool(call->out, "optimal",
                  walk->replay.solved && walk->cost <= best_cost * (1 + rounding));
    }
    return true;
}

static bool run(Call *call) {
    MazePuzzle puzzle;
    Steps steps;
    MazeWalk walk;
    bool grade = false;
    if (!maze_read_ignoring_options(call, END_BOTH, &puzzle) ||
        !field_bool(field_of(call, "grade"), &grade) ||
        (!field_is_given(field_of(call, "path")) &&
         !field_require(field_of(call, "moves"), "the moves to check, or their cells as 'path'")) ||
        !maze_read_walk(call, &puzzle, &steps, &walk)) {
        return false;
    }
    call->algorithm = "replay";
    reply_replay(call, &walk.replay);
    json_number(call->out, "cost", walk.cost);
    return write_state(call, &puzzle, walk.end) &&
           (!grade || write_grade(call, &puzzle.maze, &walk));
}

const Operation maze_verify_operation = {
    .name = "maze/verify",
    .reply = REPLY_JSON,
    .bare_field = "grid",
    .takes_png = true,
    .fields = {MAZE_FIELDS, MAZE_SOLVER_FIELDS, NAMES("moves", "path", "grade")},
    .run = run};
