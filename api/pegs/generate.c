#include "solver/pegs/generate/generate.h"
#include "api/pegs/puzzle.h"
#include "api/reply/json.h"
#include "api/reply/reply.h"
#include "solver/pegs/generate/difficulty.h"

static void write_about(Call *call, const PegsPuzzle *puzzle, const PegsSolution *solution,
                        const PegsDifficulty *difficulty) {
    Buffer *out = call->out;
    json_int(out, "steps", (int64_t)solution->jumps.count);
    if (puzzle->minimize == MINIMIZE_SWEEPS) {
        json_int(out, "sweeps", pegs_cost(puzzle, &solution->jumps));
    }
    json_bool(out, "optimal", solution->verdict.optimal);
    json_int(out, "opening_jumps", difficulty->opening_jumps);
    json_number(out, "random_win_rate", (double)difficulty->wins / RANDOM_GAMES);
    json_number(out, "random_pegs_left", (double)difficulty->pegs_left / RANDOM_GAMES);
}

static bool run(Call *call) {
    PegsPuzzle puzzle;
    uint32_t seed = 0;
    if (!pegs_read_named_board(call, &puzzle) || !field_seed(call, &seed)) {
        return false;
    }
    int holes = puzzle.board.hole_count, peg_count = holes / 2;
    Rng rng = rng_from(seed);
    PegsSolution solution;
    PegsDifficulty difficulty;
    if (!field_int(field_of(call, "peg_count"), 1, holes - 1, &peg_count) ||
        !pegs_generate(call->context, &puzzle, peg_count, &rng, &solution.jumps) ||
        !pegs_measure(call->context, &puzzle, &rng, &difficulty)) {
        return false;
    }
    pegs_improve(call->context, &puzzle, &solution);
    // A reply that a limit had shaped would differ from one machine to the next.
    if (call->context->stop != STOP_NONE || !pegs_check_solution(call, &puzzle, &solution.jumps)) {
        return false;
    }
    call->algorithm = "backward_play";
    pegs_write_puzzle(call->out, &puzzle);
    reply_about_begin(call, seed, pegs_id(&puzzle));
    write_about(call, &puzzle, &solution, &difficulty);
    reply_about_end(call);
    return true;
}

const Operation pegs_generate_operation = {
    .name = "pegs/generate",
    .reply = REPLY_GENERATED,
    .fields = {NAMES("board", "peg_count", "jumps", "minimize", "seed")},
    .run = run};
