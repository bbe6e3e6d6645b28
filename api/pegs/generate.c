#include "solver/pegs/generate/generate.h"

#include "api/pegs/family.h"
#include "api/reply/json.h"
#include "solver/core/arena.h"
#include "solver/pegs/generate/grade.h"

typedef struct {
    PegsDifficulty difficulty;
    int cost;
} Measures;

static bool make_position(Call *call, uint32_t seed, Generated *generated, Jumps *jumps,
                          PegsDifficulty *difficulty) {
    PegsPuzzle *puzzle = generated->puzzle;
    Field grade = field_of(call, "difficulty");
    int holes = puzzle->board.hole_count, peg_count = field_is_given(grade) ? 0 : holes / 2;
    Rng rng = rng_from(seed);
    if (!field_int(field_of(call, "peg_count"), 1, holes - 1, &peg_count) ||
        !field_int(grade, 1, MOST_DIFFICULTY, &generated->difficulty)) {
        return false;
    }
    if (generated->difficulty) {
        return pegs_generate_graded(call->context, puzzle, peg_count, generated->difficulty, &rng,
                                    jumps, difficulty) ||
               (call->context->error.code && field_blame(grade));
    }
    return pegs_generate(call->context, puzzle, peg_count, &rng, jumps) &&
           pegs_measure(call->context, puzzle, &rng, difficulty);
}

bool pegs_run_generator(Call *call, uint32_t seed, Generated *generated) {
    PegsPuzzle *puzzle = generated->puzzle;
    Measures *measures = ARENA_NEW(call->context, Measures, 1);
    PegsSolution found;
    if (!measures || !pegs_read_named_board(call, puzzle) ||
        !make_position(call, seed, generated, &found.jumps, &measures->difficulty)) {
        return false;
    }
    pegs_improve(call->context, puzzle, &found);
    Solution solution = {.verdict = found.verdict, .moves = {found.jumps.items, found.jumps.count}};
    if (found.verdict.status != STATUS_SOLVED ||
        !family_check(call, &PEGS_FAMILY, puzzle, &solution)) {
        return false;
    }
    call->algorithm = "backward_play";
    measures->cost = (int)solution.cost;
    generated->id = pegs_id(puzzle);
    generated->steps = (int64_t)found.jumps.count;
    generated->verdict = found.verdict;
    generated->measures = measures;
    return moves_of_jumps(call->context, &found.jumps, &generated->solution);
}

void pegs_write_measures(Buffer *out, const Generated *generated) {
    const PegsPuzzle *puzzle = generated->puzzle;
    const Measures *measures = generated->measures;
    const PegsDifficulty *difficulty = &measures->difficulty;
    if (puzzle->minimize == MINIMIZE_SWEEPS) {
        json_int(out, "sweeps", measures->cost);
    }
    json_int(out, "opening_jumps", difficulty->opening_jumps);
    json_number(out, "random_win_rate", (double)difficulty->wins / RANDOM_GAMES);
    json_number(out, "random_pegs_left", (double)difficulty->pegs_left / RANDOM_GAMES);
}
