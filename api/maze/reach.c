#include "api/maze/puzzle.h"
#include "api/reply/json.h"
#include "api/request/cells.h"
#include "solver/maze/general/general.h"

static bool run(Call *call) {
    MazePuzzle puzzle;
    MazeReach reach;
    if (!maze_read_for_method(call, END_START, ALL_RULES, &puzzle) ||
        !maze_reach(call->context, &puzzle.maze, &reach)) {
        return false;
    }
    Buffer *out = call->out;
    call->algorithm = MAZE_ALGORITHM_NAMES[MAZE_DIJKSTRA];
    json_cells(out, "cells", &puzzle.maze.grid, reach.cells.items, reach.cells.count,
               puzzle.with_level);
    json_open_list(out, "costs");
    for (size_t at = 0; at < reach.costs.count && !out->failed; at++) {
        json_number(out, NULL, reach.costs.items[at]);
    }
    json_close_list(out);
    return true;
}

const Operation maze_reach_operation = {.name = "maze/reach",
                                        .reply = REPLY_JSON,
                                        .bare_field = "grid",
                                        .takes_grid_file = true,
                                        .fields = {MAZE_FIELDS, MAZE_SOLVER_FIELDS},
                                        .run = run};
