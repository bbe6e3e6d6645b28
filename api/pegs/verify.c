#include "api/pegs/puzzle.h"
#include "api/reply/json.h"
#include "api/reply/reply.h"

static bool write_grade(Call *call, const PegsPuzzle *puzzle, const Jumps *jumps, bool solved) {
    PegsSolution best;
    if (!pegs_solve_checked(call, puzzle, &best)) {
        return false;
    }
    if (best.verdict.status != STATUS_SOLVED || !best.verdict.optimal) {
        return true;
    }
    json_int(call->out, "best_steps", (int64_t)best.jumps.count);
    int best_cost = pegs_cost(puzzle, &best.jumps);
    if (puzzle->minimize == MINIMIZE_SWEEPS) {
        json_int(call->out, "best_sweeps", best_cost);
    }
    json_bool(call->out, "optimal", solved && pegs_cost(puzzle, jumps) == best_cost);
    return true;
}

static bool run(Call *call) {
    PegsPuzzle puzzle;
    GivenJumps given;
    bool grade = false;
    if (!pegs_read_puzzle(call, &puzzle) ||
        !field_require(field_of(call, "moves"), "the jumps to replay, as a list of [from, to]") ||
        !pegs_read_moves(call, &puzzle.board, &given) ||
        !field_bool(field_of(call, "grade"), &grade)) {
        return false;
    }
    Replay replay;
    PegsPuzzle state = puzzle;
    state.pegs = pegs_replay_given(&puzzle, &given, &replay);
    call->algorithm = "replay";
    reply_replay(call, &replay);
    json_int(call->out, "sweeps", pegs_count_sweeps(&given.jumps, replay.steps));
    json_open_object(call->out, "state");
    pegs_write_puzzle(call->out, &state);
    json_close_object(call->out);
    return !grade || write_grade(call, &puzzle, &given.jumps, replay.solved);
}

const Operation pegs_verify_operation = {.name = "pegs/verify",
                                         .reply = REPLY_JSON,
                                         .bare_field = "layout",
                                         .fields = {PEGS_FIELDS, NAMES("moves", "grade")},
                                         .run = run};
