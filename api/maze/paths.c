#include "api/maze/solution.h"
#include "api/maze/tiling/tiling.h"
#include "api/reply/json.h"
#include "api/reply/reply.h"
#include "api/request/cells.h"
#include "solver/maze/search/search.h"
#include "solver/maze/verdicts.h"

static const char ALGORITHM[] = "dfs";

enum { DEFAULT_LIMIT = 100 };

typedef struct {
    MazePuzzle puzzle;
    Search search;
    Cell goal; // where the path at hand ends, or NO_CELL
    int limit;
    unsigned parts;
} Listing;

// Makes `after` the path at hand.
static bool resume(Field after, Listing *listing) {
    const Maze *maze = &listing->puzzle.maze;
    GivenSteps given;
    if (!field_steps(after, maze->diagonal != DIAGONAL_NEVER, &given)) {
        return false;
    }
    MazeWalk walk = maze_replay(maze, &given.steps);
    replay_note_unreadable(&walk.replay, &given);
    const char *fault = walk.replay.fault ? walk.replay.fault_detail : NULL;
    if (!fault && !walk.replay.solved) {
        fault = "They do not end at a goal.";
    } else if (!fault && search_resume(&listing->search, given.steps) < given.steps.count) {
        fault = "They enter a cell twice, or go on past a goal.";
    }
    listing->goal = walk.end;
    return !fault || FIELD_FAIL(after, ERROR_INVALID_FIELD,
                                "'after' must be the 'moves' of a path of this maze. %s", fault);
}

static bool write_path(Call *call, const Listing *listing) {
    const Steps *steps = &listing->search.steps;
    MazeWalk walk = maze_replay(&listing->puzzle.maze, steps);
    json_open_object(call->out, NULL);
    json_int(call->out, "steps", (int64_t)steps->count);
    maze_write_way(call->out, &listing->puzzle, steps, listing->parts);
    json_close_object(call->out);
    // The next search sees a limit that this work has reached.
    context_work(call->context, steps->count + listing->puzzle.maze.goal_count / 16);
    return reply_check_solution(call, &walk.replay) && !call->out->failed;
}

// The search runs one path ahead of the page, which tells whether the list is complete.
static bool write_page(Call *call, Listing *listing) {
    json_open_list(call->out, "paths");
    for (int listed = 0; listed < listing->limit && listing->goal != NO_CELL; listed++) {
        if (!write_path(call, listing)) {
            return false;
        }
        listing->goal = search_next_path(&listing->search, listing->goal);
    }
    json_close_list(call->out);
    const char *stopped_by = stop_name(call->context->stop);
    json_bool(call->out, "complete", listing->goal == NO_CELL && !call->context->stop);
    if (stopped_by) {
        json_string(call->out, "stopped_by", stopped_by);
    }
    return true;
}

static bool run(Call *call) {
    if (tiling_variant(call)) {
        return tiling_run_paths(call);
    }
    Listing listing = {
        .goal = NO_CELL, .limit = DEFAULT_LIMIT, .parts = MAZE_PART_PATH | MAZE_PART_MOVES};
    const Maze *maze = &listing.puzzle.maze;
    if (!tiling_check_absent(call) ||
        !maze_read_ignoring_options(call, END_BOTH, &listing.puzzle) ||
        !field_int(field_of(call, "limit"), 1, MAZE_MOST_PATHS, &listing.limit) ||
        !field_include(call, NAMES("path", "moves"), &listing.parts)) {
        return false;
    }
    listing.search = search_of(call->context, maze);
    if (!search_mark_goals(&listing.search)) {
        return false;
    }
    Field after = field_of(call, "after");
    Verdict verdict = verdict_optimal(ALGORITHM);
    if (field_is_given(after)) {
        if (!resume(after, &listing)) {
            return false;
        }
        listing.goal = search_next_path(&listing.search, listing.goal);
    } else if (!maze_has_blocked_end(maze, ALGORITHM, &verdict)) {
        listing.goal = search_depth_first(&listing.search);
        verdict = listing.goal == NO_CELL ? maze_no_path(call->context, ALGORITHM, 0) : verdict;
    }
    reply_verdict(call, &verdict, NO_STEPS);
    return verdict.status == STATUS_GAVE_UP || write_page(call, &listing);
}

const Operation maze_paths_operation = {
    .name = "maze/paths",
    .reply = REPLY_VERDICT,
    .bare_field = "grid",
    .takes_grid_file = true,
    .fields = {MAZE_FIELDS, TILING_FIELDS, MAZE_SOLVER_FIELDS, NAMES("limit", "after", "include")},
    .run = run};
