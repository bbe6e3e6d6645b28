#include "api/coach/coach.h"
#include "api/family/operations.h"
#include "api/reply/json.h"
#include "api/reply/reply.h"

typedef struct {
    Call *call;
    const Family *family;
    const void *puzzle;
    bool has_answer;
    ReadAs read_as;
    GivenMoves given;
    Play play;
} Attempt;

static bool read_attempt(Attempt *attempt) {
    Call *call = attempt->call;
    const Family *family = attempt->family;
    Field moves = field_of(call, "moves"), answer = field_of(call, "answer");
    if (!field_is_given(moves) && family->moves_field &&
        field_is_given(field_of(call, family->moves_field))) {
        moves = field_of(call, family->moves_field);
    }
    attempt->has_answer = field_is_given(answer);
    if (attempt->has_answer) {
        return field_exclude(moves, answer) &&
               coach_read_answer(call, family, attempt->puzzle, &attempt->given, &attempt->read_as);
    }
    return field_require(moves, family->moves_wanted) &&
           family->read_moves(call, attempt->puzzle, &attempt->given);
}

static MoveList legal_moves(const Attempt *attempt) {
    return (MoveList){attempt->given.moves.items, attempt->play.replay.steps};
}

// A claim that can be neither proven nor refuted within the limits has no grade, so it fails.
static bool write_answer(const Attempt *attempt) {
    Buffer *out = attempt->call->out;
    bool is_correct = attempt->read_as == READ_AS_MOVES && attempt->play.replay.solved;
    if (attempt->read_as == READ_AS_MOVES) {
        coach_write_moves(out, "read_as", attempt->family, attempt->given.moves);
    } else if (attempt->read_as == READ_AS_NOTHING) {
        json_null(out, "read_as");
    } else {
        Solution any;
        if (!coach_solve_anyhow(attempt->call, attempt->family, attempt->puzzle, &any) ||
            any.verdict.status == STATUS_GAVE_UP) {
            return false;
        }
        json_string(out, "read_as", "unsolvable");
        is_correct = any.verdict.status == STATUS_UNSOLVABLE;
    }
    json_bool(out, "correct", is_correct);
    attempt->call->rejects = !is_correct;
    return true;
}

// Writes only what is proven within the limits.
static bool write_grade(const Attempt *attempt) {
    Call *call = attempt->call;
    const Family *family = attempt->family;
    const Play *play = &attempt->play;
    Solution best;
    if (!family_solve(call, family, attempt->puzzle, 0, &best)) {
        return false;
    }
    if (best.verdict.status == STATUS_SOLVED && best.verdict.optimal) {
        json_int(call->out, "best_steps", (int64_t)best.moves.count);
        const char *key = family->best_cost_key ? family->best_cost_key(attempt->puzzle) : NULL;
        if (key) {
            json_number(call->out, key, best.cost);
        }
        json_bool(call->out, "optimal",
                  play->replay.solved && cost_is_within(play->cost, best.cost));
    }
    return coach_write_first_mistake(call, family, attempt->puzzle, legal_moves(attempt), play,
                                     &best);
}

bool family_run_verify(Call *call) {
    const Family *family = family_variant(call, call->request->operation->family);
    Attempt attempt = {
        .call = call, .family = family, .puzzle = family_read(call, family, PURPOSE_VERIFY)};
    void *state = attempt.puzzle ? family_new_puzzle(call->context, family) : NULL;
    bool grade = false;
    if (!state || !field_bool(field_of(call, "grade"), &grade) || !read_attempt(&attempt) ||
        !family_replay_given(call->context, family, attempt.puzzle, &attempt.given, &attempt.play,
                             state)) {
        return false;
    }
    call->algorithm = "replay";
    call->rejects = !attempt.play.replay.solved;
    reply_replay(call, &attempt.play.replay);
    if (family->write_play) {
        family->write_play(call->out, legal_moves(&attempt), &attempt.play);
    }
    json_open_object(call->out, "state");
    if (!family->write(call, state)) {
        return false;
    }
    json_close_object(call->out);
    return (!attempt.has_answer || write_answer(&attempt)) && (!grade || write_grade(&attempt));
}
