#include "api/reply/json.h"
#include "api/reply/reply.h"
#include "api/sliding/puzzle.h"

// Writes nothing where the best is not proven within the limits.
static bool write_grade(Call *call, const SlidingPuzzle *puzzle, SlidingMode mode,
                        const Replay *replay) {
    SlidingSolution best;
    if (!sliding_solve_checked(call, puzzle, mode, &best)) {
        return false;
    }
    if (best.verdict.status == STATUS_SOLVED && best.verdict.optimal) {
        json_int(call->out, "best_steps", (int64_t)best.steps.count);
        json_bool(call->out, "optimal", replay->solved && replay->steps == best.steps.count);
    }
    return true;
}

static bool run(Call *call) {
    SlidingPuzzle puzzle;
    SlidingMode mode = SLIDING_OPTIMAL;
    Steps moves;
    bool grade = false;
    Replay replay;
    SlidingState end;
    if (!sliding_read_puzzle(call, &puzzle) || !sliding_read_mode(call, &mode) ||
        !field_require(field_of(call, "moves"), "the blank's moves, such as 'RDR'") ||
        !sliding_read_moves(call, &puzzle, &moves, &replay, &end) ||
        !field_bool(field_of(call, "grade"), &grade)) {
        return false;
    }
    call->algorithm = "replay";
    reply_replay(call, &replay);
    json_open_object(call->out, "state");
    sliding_write_puzzle(call->out, &(SlidingPuzzle){end.rows, end.cols, end.tiles, puzzle.goal});
    json_close_object(call->out);
    return !grade || write_grade(call, &puzzle, mode, &replay);
}

const Operation sliding_verify_operation = {.name = "sliding/verify",
                                            .reply = REPLY_JSON,
                                            .bare_field = "tiles",
                                            .fields = {SLIDING_FIELDS, NAMES("moves", "grade")},
                                            .run = run};
