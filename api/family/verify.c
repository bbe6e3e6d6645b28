#include "api/family/operations.h"
#include "api/reply/json.h"
#include "api/reply/reply.h"

// Sums of the same costs in another order differ by this share at most.
static const double ROUNDING = 1e-11;

// Writes nothing where the best is not proven within the limits.
static bool write_grade(Call *call, const Family *family, const void *puzzle, const Play *play) {
    Solution best;
    if (!family_solve(call, family, puzzle, 0, &best)) {
        return false;
    }
    if (best.verdict.status != STATUS_SOLVED || !best.verdict.optimal) {
        return true;
    }
    json_int(call->out, "best_steps", (int64_t)best.moves.count);
    const char *cost_key = family->best_cost_key ? family->best_cost_key(puzzle) : NULL;
    if (cost_key) {
        json_number(call->out, cost_key, best.cost);
    }
    json_bool(call->out, "optimal",
              play->replay.solved && play->cost <= best.cost * (1 + ROUNDING));
    return true;
}

static bool require_moves(Call *call, const Family *family) {
    return (family->moves_field && field_is_given(field_of(call, family->moves_field))) ||
           field_require(field_of(call, "moves"), family->moves_wanted);
}

bool family_run_verify(Call *call) {
    const Family *family = call->request->operation->family;
    const void *puzzle = family_read(call, family, PURPOSE_VERIFY);
    void *state = puzzle ? family_new_puzzle(call->context, family) : NULL;
    bool grade = false;
    MoveList moves;
    Play play;
    if (!state || !field_bool(field_of(call, "grade"), &grade) || !require_moves(call, family) ||
        !family_play(call, family, puzzle, &moves, &play, state)) {
        return false;
    }
    call->algorithm = "replay";
    reply_replay(call, &play.replay);
    if (family->write_play) {
        family->write_play(call->out, moves, &play);
    }
    json_open_object(call->out, "state");
    if (!family->write(call, state)) {
        return false;
    }
    json_close_object(call->out);
    return !grade || write_grade(call, family, puzzle, &play);
}
