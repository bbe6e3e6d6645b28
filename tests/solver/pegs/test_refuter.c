#include "solver/pegs/bounds/position_class.h"
#include "solver/pegs/count.h"
#include "solver/pegs/search/refuter.h"
#include "tests/solver/pegs/oracle.h"
#include "tests/support/unit.h"

// In several runs, as the solver calls it.
static bool can_be_won(const PegsPuzzle *puzzle) {
    Context context;
    context_init(&context);
    Refuter *refuter = refuter_new(&context, puzzle, pegs_allowed_finishes(puzzle));
    RefuterResult result = REFUTER_UNDECIDED;
    for (uint64_t most = 1; result == REFUTER_UNDECIDED; most *= 3) {
        result = refuter_run(&context, refuter, most);
    }
    context_free(&context);
    return result == REFUTER_WON;
}

TEST(agrees_with_brute_force) {
    Rng rng = rng_from(3);
    int won = 0, lost = 0;
    for (int trial = 0; trial < 800; trial++) {
        PegsPuzzle puzzle = pegs_random_puzzle(&rng, 11);
        puzzle.jumps = JUMPS_SINGLE;
        if (holes_count(puzzle.pegs) > 1) {
            bool is_won = pegs_oracle(&puzzle).wins != 0;
            assert_int_equal(can_be_won(&puzzle), is_won);
            won += is_won;
            lost += !is_won;
        }
    }
    assert_true(won > 100 && lost > 100);
}

// These are large enough for pagoda functions to be learnt.
TEST(agrees_with_the_count_on_fuller_boards) {
    Rng rng = rng_from(4);
    int won = 0, lost = 0;
    while (won < 6 || lost < 6) {
        PegsPuzzle puzzle = pegs_named("english");
        Holes half = rng_next(&rng), other_half = rng_next(&rng);
        puzzle.pegs &= rng_next(&rng) | (half & other_half);
        puzzle.finish = (int)rng_below(&rng, 33);
        if (!pegs_possible_finishes(&puzzle)) {
            continue;
        }
        Context context;
        context_init(&context);
        PegsCount count;
        pegs_count(&context, &puzzle, &count);
        bool is_won = count.verdict.status == STATUS_SOLVED;
        context_free(&context);
        assert_int_equal(can_be_won(&puzzle), is_won);
        won += is_won;
        lost += !is_won;
    }
}

RUN_TESTS(cmocka_unit_test(agrees_with_brute_force),
          cmocka_unit_test(agrees_with_the_count_on_fuller_boards))
