#include "solver/pegs/bounds/pagoda_filter.h"
#include "solver/pegs/solve.h"
#include "tests/solver/pegs/oracle.h"
#include "tests/support/unit.h"

static bool is_caught(Context *context, Sieve *sieve, Holes pegs) {
    Level level = {.words = &pegs, .count = 1, .capacity = 1, .stride = 1};
    assert_true(sieve_sift(context, sieve, &level));
    return level.count == 0;
}

static Holes random_pegs(Rng *rng, const PegsBoard *board, int most) {
    Holes pegs = 0;
    for (int peg = 0; peg < most; peg++) {
        pegs |= holes_of((int)rng_below(rng, (uint32_t)board->hole_count));
    }
    return pegs;
}

static void assert_win_passes(Context *context, Sieve *sieve, const PegsPuzzle *puzzle,
                              const Jumps *win) {
    Holes pegs = puzzle->pegs;
    for (size_t at = 0; at < win->count; at++) {
        pegs = pegs_after(puzzle, pegs, win->items[at]);
        assert_false(is_caught(context, sieve, pegs));
    }
}

TEST(catches_only_lost_positions) {
    Rng rng = rng_from(5);
    int caught = 0;
    for (int trial = 0; trial < 30; trial++) {
        PegsPuzzle puzzle = pegs_random_puzzle(&rng, 9), sample = puzzle;
        Context context;
        context_init(&context);
        JumpTable jumps;
        assert_true(jump_table_init(&context, &jumps, &puzzle));
        Sieve sieve =
            sieve_of(&puzzle.board, &jumps, targets_of(pegs_allowed_finishes(&puzzle), 0));
        for (int lesson = 0; lesson < SIEVE_SIZE; lesson++) {
            sample.pegs = random_pegs(&rng, &puzzle.board, 6);
            assert_true(sieve_study(&context, &sieve, sample.pegs));
            if (lesson % 8 == 0 && is_caught(&context, &sieve, sample.pegs)) {
                assert_true(pegs_oracle(&sample).wins == 0);
                caught++;
            }
        }
        Jumps win = pegs_oracle(&puzzle).smallest;
        assert_win_passes(&context, &sieve, &puzzle, &win);
        context_free(&context);
    }
    assert_true(caught > 50);
}

TEST(a_full_sieve_goes_on_learning) {
    Rng rng = rng_from(7);
    PegsPuzzle puzzle = pegs_vacancy("wiegleb", 23, 23);
    Context context;
    context_init(&context);
    JumpTable jumps;
    PegsSolution win;
    pegs_solve(&context, &puzzle, &win);
    assert_true(jump_table_init(&context, &jumps, &puzzle));
    Sieve sieve = sieve_of(&puzzle.board, &jumps, targets_of(holes_of(22), 0));
    int learnt_when_full = 0;
    for (int lesson = 0; lesson < 20000 && learnt_when_full < 10; lesson++) {
        Holes pegs = random_pegs(&rng, &puzzle.board, 12);
        bool is_new = sieve.function_count == SIEVE_SIZE && !is_caught(&context, &sieve, pegs);
        assert_true(sieve_study(&context, &sieve, pegs));
        learnt_when_full += is_new && is_caught(&context, &sieve, pegs);
    }
    assert_int_equal(learnt_when_full, 10);
    assert_win_passes(&context, &sieve, &puzzle, &win.jumps);
    context_free(&context);
}

RUN_TESTS(cmocka_unit_test(catches_only_lost_positions),
          cmocka_unit_test(a_full_sieve_goes_on_learning))
