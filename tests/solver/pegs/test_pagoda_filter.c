#include "solver/pegs/bounds/pagoda_filter.h"
#include "solver/pegs/solve.h"
#include "tests/solver/pegs/oracle.h"
#include "tests/support/unit.h"

static bool is_pruned(Context *context, PagodaFilter *filter, Holes pegs) {
    PositionTable layer = {.words = &pegs, .count = 1, .capacity = 1, .stride = 1};
    assert_true(pagoda_filter_prune(context, filter, &layer));
    return layer.count == 0;
}

static Holes random_pegs(Rng *rng, const PegsBoard *board, int most) {
    Holes pegs = 0;
    for (int peg = 0; peg < most; peg++) {
        pegs |= holes_of((int)rng_below(rng, (uint32_t)board->hole_count));
    }
    return pegs;
}

static void assert_win_passes(Context *context, PagodaFilter *filter, const PegsPuzzle *puzzle,
                              const Jumps *win) {
    Holes pegs = puzzle->pegs;
    for (size_t at = 0; at < win->count; at++) {
        pegs = pegs_after(puzzle, pegs, win->items[at]);
        assert_false(is_pruned(context, filter, pegs));
    }
}

TEST(prunes_only_lost_positions) {
    Rng rng = rng_from(5);
    int pruned = 0;
    for (int trial = 0; trial < 30; trial++) {
        PegsPuzzle puzzle = pegs_random_puzzle(&rng, 9), sample = puzzle;
        Context context;
        context_init(&context);
        JumpTable jumps;
        assert_true(jump_table_init(&context, &jumps, &puzzle));
        PagodaFilter filter =
            pagoda_filter_of(&puzzle.board, &jumps, targets_of(pegs_allowed_finishes(&puzzle), 0));
        for (int round = 0; round < MOST_PAGODAS; round++) {
            sample.pegs = random_pegs(&rng, &puzzle.board, 6);
            assert_true(pagoda_filter_learn(&context, &filter, sample.pegs));
            if (round % 8 == 0 && is_pruned(&context, &filter, sample.pegs)) {
                assert_true(pegs_oracle(&sample).wins == 0);
                pruned++;
            }
        }
        Jumps win = pegs_oracle(&puzzle).smallest;
        assert_win_passes(&context, &filter, &puzzle, &win);
        context_free(&context);
    }
    assert_true(pruned > 50);
}

TEST(a_full_filter_goes_on_learning) {
    Rng rng = rng_from(7);
    PegsPuzzle puzzle = pegs_vacancy("wiegleb", 23, 23);
    Context context;
    context_init(&context);
    JumpTable jumps;
    PegsSolution win;
    pegs_solve(&context, &puzzle, &win);
    assert_true(jump_table_init(&context, &jumps, &puzzle));
    PagodaFilter filter = pagoda_filter_of(&puzzle.board, &jumps, targets_of(holes_of(22), 0));
    int learnt_when_full = 0;
    for (int round = 0; round < 20000 && learnt_when_full < 10; round++) {
        Holes pegs = random_pegs(&rng, &puzzle.board, 12);
        bool is_new = filter.function_count == MOST_PAGODAS && !is_pruned(&context, &filter, pegs);
        assert_true(pagoda_filter_learn(&context, &filter, pegs));
        learnt_when_full += is_new && is_pruned(&context, &filter, pegs);
    }
    assert_int_equal(learnt_when_full, 10);
    assert_win_passes(&context, &filter, &puzzle, &win.jumps);
    context_free(&context);
}

RUN_TESTS(cmocka_unit_test(prunes_only_lost_positions),
          cmocka_unit_test(a_full_filter_goes_on_learning))
