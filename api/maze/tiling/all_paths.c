// maze/count and maze/paths, for a maze of a tiling.
#include "api/maze/puzzle.h"
#include "api/maze/tiling/tiling.h"
#include "api/reply/json.h"
#include "api/reply/reply.h"

static const char ALGORITHM[] = "dfs";

enum { DEFAULT_LIMIT = 100 };

bool tiling_run_count(Call *call) {
    const RoomPuzzle *puzzle = family_read(call, &TILING_FAMILY, PURPOSE_SOLVE);
    if (!puzzle) {
        return false;
    }
    MazeCount count = tiling_count(call->context, &puzzle->maze);
    reply_verdict(call, &count.verdict, NO_STEPS);
    if (count.digits) {
        json_string(call->out, "count", count.digits);
    }
    return true;
}

static bool resume(Field after, const RoomPuzzle *puzzle, RoomPaths *paths) {
    Context *context = after.call->context;
    GivenMoves given = {0};
    Play play;
    if (!field_room_moves(after, &given) ||
        !family_replay_given(context, &TILING_FAMILY, puzzle, &given, &play, NULL)) {
        return false;
    }
    const char *fault = play.replay.fault ? play.replay.fault_detail : NULL;
    if (!fault && !play.replay.solved) {
        fault = "They do not end at the goal.";
    } else if (!fault && !tiling_paths_resume(paths, given.moves.items, given.moves.count)) {
        fault = "They enter a room twice.";
    }
    return !context->stop &&
           (!fault || FIELD_FAIL(after, ERROR_INVALID_FIELD,
                                 "'after' must be the 'moves' of a path of this maze. %s", fault));
}

static bool write_path(Call *call, const RoomPaths *paths, unsigned parts) {
    MoveList moves = {paths->path.items + 1, paths->path.count - 1};
    Replay replay;
    tiling_replay(paths->maze, moves.items, moves.count, &replay);
    json_open_object(call->out, NULL);
    json_int(call->out, "steps", (int64_t)moves.count);
    tiling_write_way(call->out, paths->maze, moves, parts);
    json_close_object(call->out);
    // The next search sees a limit that this work has reached.
    context_work(call->context, moves.count);
    return reply_check_solution(call, &replay) && !call->out->failed;
}

// The search runs one path ahead of the page, which tells whether the list is complete.
bool tiling_run_paths(Call *call) {
    Context *context = call->context;
    const RoomPuzzle *puzzle = family_read(call, &TILING_FAMILY, PURPOSE_SOLVE);
    Field after = field_of(call, "after");
    int limit = DEFAULT_LIMIT;
    unsigned parts = TILING_FAMILY.default_parts;
    RoomPaths paths;
    if (!puzzle || !field_int(field_of(call, "limit"), 1, MAZE_MOST_PATHS, &limit) ||
        !field_include(call, NAMES("path", "moves"), &parts) ||
        !tiling_paths_begin(context, &puzzle->maze, &paths) ||
        (field_is_given(after) && !resume(after, puzzle, &paths))) {
        return false;
    }
    bool has_more = tiling_paths_next(&paths);
    Verdict verdict = has_more || field_is_given(after) ? verdict_optimal(ALGORITHM)
                                                        : tiling_no_path(context, ALGORITHM);
    reply_verdict(call, &verdict, NO_STEPS);
    if (verdict.status == STATUS_GAVE_UP) {
        return true;
    }
    json_open_list(call->out, "paths");
    for (; limit && has_more; limit--) {
        if (!write_path(call, &paths, parts)) {
            return false;
        }
        has_more = tiling_paths_next(&paths);
    }
    json_close_list(call->out);
    json_bool(call->out, "complete", !has_more && !context->stop);
    if (stop_name(context->stop)) {
        json_string(call->out, "stopped_by", stop_name(context->stop));
    }
    return true;
}
