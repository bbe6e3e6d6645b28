#include "solver/maze/distances.h"

#include "api/maze/matrix.h"
#include "api/maze/rules.h"
#include "api/reply/json.h"
#include "api/request/cells.h"

enum { PART_DISTANCES = 1, PART_MOVES = 2 };

static void write_distance(Buffer *out, const void *found, Cell cell) {
    const MazeDistances *distances = found;
    if (distances->marks[cell]) {
        json_number(out, NULL, distances->costs[cell]);
    } else {
        json_null(out, NULL);
    }
}

static void write_move(Buffer *out, const void *distances, Cell cell) {
    Step step;
    if (maze_flow_at(distances, cell, &step)) {
        json_string(out, NULL, step_name(step));
    } else {
        json_null(out, NULL);
    }
}

static bool run(Call *call) {
    MazePuzzle puzzle;
    MazeDistances distances;
    const Maze *maze = &puzzle.maze;
    unsigned parts = PART_DISTANCES;
    if (!maze_read_for_method(call, END_GOAL, ALL_RULES, &puzzle) ||
        !field_include(call, NAMES("distances", "moves"), &parts) ||
        (parts & PART_MOVES &&
         !maze_require_only(call, maze, FLOW_FIELD_RULES,
                            "A flow field has one move a cell, so 'moves'")) ||
        !maze_distances(call->context, maze, &distances)) {
        return false;
    }
    call->algorithm = distances.algorithm;
    json_cells(call->out, "goals", &maze->grid, maze->goals, maze->goal_count, puzzle.with_level);
    return (!(parts & PART_DISTANCES) ||
            maze_write_matrix(call, "distances", &puzzle, write_distance, &distances)) &&
           (!(parts & PART_MOVES) ||
            maze_write_matrix(call, "moves", &puzzle, write_move, &distances));
}

const Operation maze_distances_operation = {
    .name = "maze/distances",
    .reply = REPLY_JSON,
    .bare_field = "grid",
    .takes_grid_file = true,
    .fields = {MAZE_FIELDS, MAZE_SOLVER_FIELDS, NAMES("include")},
    .run = run};
