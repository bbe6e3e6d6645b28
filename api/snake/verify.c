#include "api/reply/json.h"
#include "api/reply/reply.h"
#include "api/snake/puzzle.h"

// Adds nothing where the best cannot be proven in time.
static bool write_grade(Call *call, const SnakePuzzle *puzzle, const Replay *replay) {
    SnakeSolution best;
    SnakeTrail trail;
    if (!snake_solve_checked(call, puzzle, &best, &trail)) {
        return false;
    }
    if (best.verdict.optimal) {
        json_int(call->out, "best_steps", (int64_t)best.moves.count);
        json_bool(call->out, "optimal", replay->solved && replay->steps == best.moves.count);
    }
    return true;
}

static bool run(Call *call) {
    SnakePuzzle puzzle;
    SnakeTrail trail;
    Replay replay;
    bool grade = false;
    call->algorithm = "replay";
    if (!snake_read_puzzle(call, &puzzle) || !field_bool(field_of(call, "grade"), &grade) ||
        !field_require(field_of(call, "moves"), "a list of moves, or a string such as 'RDR'") ||
        !snake_read_moves(call, &puzzle, &trail, &replay)) {
        return false;
    }
    reply_replay(call, &replay);
    json_open_object(call->out, "state");
    snake_write_puzzle(call->out, &puzzle, &trail);
    json_close_object(call->out);
    return !grade || write_grade(call, &puzzle, &replay);
}

const Operation snake_verify_operation = {.name = "snake/verify",
                                          .reply = REPLY_JSON,
                                          .bare_field = "grid",
                                          .takes_png = true,
                                          .fields = {SNAKE_FIELDS, NAMES("moves", "grade")},
                                          .run = run};
