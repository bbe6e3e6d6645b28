#include "solver/maze/distances.h"

#include "api/maze/matrix.h"
#include "api/reply/json.h"

static bool run(Call *call) {
    MazePuzzle puzzle;
    MazeDistances distances;
    if (!maze_read_ignoring_options(call, END_GOAL, &puzzle) ||
        !maze_distances(call->context, &puzzle.maze, &distances)) {
        return false;
    }
    call->algorithm = distances.algorithm;
    return maze_write_matrix(call, "distances", &puzzle, distances.costs, distances.marks,
                             json_number);
}

const Operation maze_distances_operation = {.name = "maze/distances",
                                            .reply = REPLY_JSON,
                                            .bare_field = "grid",
                                            .takes_png = true,
                                            .fields = {MAZE_FIELDS, MAZE_SOLVER_FIELDS},
                                            .run = run};
