// maze/count and maze/paths, for a tiled maze.
#include "api/maze/puzzle.h"
#include "api/maze/tiled/tiled.h"
#include "api/reply/json.h"
#include "api/reply/reply.h"

static const char ALGORITHM[] = "dfs";

enum { DEFAULT_LIMIT = 100 };

bool tiled_run_count(Call *call) {
    const TiledPuzzle *puzzle = family_read(call, &TILED_FAMILY, PURPOSE_SOLVE);
    if (!puzzle) {
        return false;
    }
    MazeCount count = tiled_count(call->context, &puzzle->maze);
    reply_verdict(call, &count.verdict, NO_STEPS);
    if (count.digits) {
        json_string(call->out, "count", count.digits);
    }
    return true;
}

static bool resume(Field after, const TiledPuzzle *puzzle, TiledPaths *paths) {
    Context *context = after.call->context;
    GivenMoves given = {0};
    Play play;
    if (!field_room_moves(after, &given) ||
        !family_replay_given(context, &TILED_FAMILY, puzzle, &given, &play, NULL)) {
        return false;
    }
    const char *fault = play.replay.fault ? play.replay.fault_detail : NULL;
    if (!fault && !play.replay.solved) {
        fault = "They do not end at the goal.";
    } else if (!fault && !tiled_paths_resume(paths, given.moves.items, given.moves.count)) {
        fault = "They enter a room twice.";
    }
    return !context->stop &&
           (!fault || FIELD_FAIL(after, ERROR_INVALID_FIELD,
                                 "'after' must be the 'moves' of a path of this maze. %s", fault));
}

static bool write_path(Call *call, const TiledPaths *paths, unsigned parts) {
    MoveList moves = {paths->path.items + 1, paths->path.count - 1};
    Replay replay;
    tiled_replay(paths->maze, moves.items, moves.count, &replay);
    json_open_object(call->out, NULL);
    json_int(call->out, "steps", (int64_t)moves.count);
    tiled_write_way(call->out, paths->maze, moves, parts);
    json_close_object(call->out);
    // The next search sees a limit that this work has reached.
    context_work(call->context, moves.count);
    return reply_check_solution(call, &replay) && !call->out->failed;
}

// The search runs one path ahead of the page, which tells whether the list is complete.
bool tiled_run_paths(Call *call) {
    Context *context = call->context;
    const TiledPuzzle *puzzle = family_read(call, &TILED_FAMILY, PURPOSE_SOLVE);
    Field after = field_of(call, "after");
    int limit = DEFAULT_LIMIT;
    unsigned parts = TILED_FAMILY.default_parts;
    TiledPaths paths;
    if (!puzzle || !field_int(field_of(call, "limit"), 1, MAZE_MOST_PATHS, &limit) ||
        !field_include(call, NAMES("path", "moves"), &parts) ||
        !tiled_paths_begin(context, &puzzle->maze, &paths) ||
        (field_is_given(after) && !resume(after, puzzle, &paths))) {
        return false;
    }
    bool has_more = tiled_paths_next(&paths);
    Verdict verdict = has_more || field_is_given(after) ? verdict_optimal(ALGORITHM)
                                                        : tiled_no_path(context, ALGORITHM);
    reply_verdict(call, &verdict, NO_STEPS);
    if (verdict.status == STATUS_GAVE_UP) {
        return true;
    }
    json_open_list(call->out, "paths");
    for (; limit && has_more; limit--) {
        if (!write_path(call, &paths, parts)) {
            return false;
        }
        has_more = tiled_paths_next(&paths);
    }
    json_close_list(call->out);
    json_bool(call->out, "complete", !has_more && !context->stop);
    if (stop_name(context->stop)) {
        json_string(call->out, "stopped_by", stop_name(context->stop));
    }
    return true;
}
