#include "solver/pegs/count.h"
#include "solver/pegs/solve.h"
#include "tests/solver/pegs/oracle.h"
#include "tests/support/ask.h"

#include <stdlib.h>

TEST(the_central_game_is_counted_within_the_limits) {
    const cJSON *reply = ask("pegs/count", "{'board': 'english', 'time_limit_ms': 60000}");
    assert_json(reply, "count", "'40861647040079968'");
}

static int proven_cost(Context *context, PegsPuzzle puzzle, PegsObjective minimize) {
    PegsSolution solution;
    puzzle.minimize = minimize;
    pegs_solve(context, &puzzle, &solution);
    assert_true(solution.verdict.optimal || solution.verdict.status == STATUS_UNSOLVABLE);
    return solution.verdict.optimal ? pegs_cost(&puzzle, &solution.jumps) : ORACLE_NEVER;
}

// Large enough for the beam to widen several times, and for the pagoda filters to do much.
TEST(larger_puzzles_agree_with_brute_force) {
    Rng rng = rng_from(8);
    for (int trial = 0; trial < 300; trial++) {
        PegsPuzzle puzzle = pegs_random_puzzle(&rng, 14);
        PegsTruth truth = pegs_oracle(&puzzle);
        Context context;
        context_init(&context);
        PegsCount count;
        pegs_count(&context, &puzzle, &count);
        assert_true(strtoull(count.digits, NULL, 10) == truth.wins);
        assert_int_equal(proven_cost(&context, puzzle, MINIMIZE_JUMPS), truth.fewest_jumps);
        assert_int_equal(proven_cost(&context, puzzle, MINIMIZE_SWEEPS), truth.fewest_sweeps);
        context_free(&context);
    }
}

RUN_TESTS(cmocka_unit_test(the_central_game_is_counted_within_the_limits),
          cmocka_unit_test(larger_puzzles_agree_with_brute_force))
