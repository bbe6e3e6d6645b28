#include "solver/maze/count/count.h"

#include "api/maze/puzzle.h"
#include "api/maze/tiling/tiling.h"
#include "api/reply/json.h"
#include "api/reply/reply.h"

static bool run(Call *call) {
    if (tiling_variant(call)) {
        return tiling_run_count(call);
    }
    MazePuzzle puzzle;
    if (!tiling_check_absent(call) || !maze_read_ignoring_options(call, END_BOTH, &puzzle)) {
        return false;
    }
    MazeCount count = maze_count(call->context, &puzzle.maze);
    reply_verdict(call, &count.verdict, NO_STEPS);
    if (count.digits) {
        json_string(call->out, "count", count.digits);
    }
    return true;
}

const Operation maze_count_operation = {.name = "maze/count",
                                        .reply = REPLY_VERDICT,
                                        .bare_field = "grid",
                                        .takes_grid_file = true,
                                        .fields = {MAZE_FIELDS, TILING_FIELDS, MAZE_SOLVER_FIELDS},
                                        .run = run};
