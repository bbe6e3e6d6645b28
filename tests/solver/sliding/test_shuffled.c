// Large boards that were shuffled by legal moves.
#include "solver/core/arena.h"
#include "solver/core/macros.h"
#include "solver/sliding/generate/generate.h"
#include "solver/sliding/search/shuffled/insertions.h"
#include "solver/sliding/search/shuffled/retrace.h"
#include "tests/solver/sliding/oracle.h"
#include "tests/support/service.h"
#include "tests/support/unit.h"

static SlidingPuzzle shuffled(Context *context, Rng *rng, int rows, int cols, int home, int moves) {
    SlidingPuzzle puzzle = {rows, cols, .goal = shuffled_tiles(context, rng, rows * cols, home)};
    SlidingState state;
    puzzle.tiles = puzzle.goal;
    assert_true(sliding_start(context, &puzzle, &state));
    sliding_random_walk(rng, &state, ARENA_NEW(context, Step, moves), moves);
    puzzle.tiles = state.tiles;
    return puzzle;
}

// Even a random board, on which the beam has left nearly every tile misplaced.
TEST(insertions_finish_any_board) {
    Rng rng = rng_from(1);
    for (int tries = 0; tries < 60; tries++) {
        Context context;
        context_init(&context);
        int rows = 2 + (int)rng_below(&rng, 6), cols = 2 + (int)rng_below(&rng, 6);
        int home = (int)rng_below(&rng, (uint32_t)(rows * cols));
        SlidingPuzzle puzzle = shuffled(&context, &rng, rows, cols, home, 0);
        Board board;
        Orientation orientation;
        Moves moves = {0};
        bool is_solved = false;
        assert_true(sliding_shuffle(&context, &rng, &puzzle) &&
                    board_from_puzzle(&context, &puzzle, &board, &orientation) &&
                    retrace_shuffle(&context, &board, 4, (size_t)tries % 7, &moves) &&
                    insert_three_cycles(&context, &board, SIZE_MAX, &moves, &is_solved));
        assert_true(is_solved);
        moves_rename(&moves, orientation.steps);
        assert_solves(&puzzle, &moves);
        context_free(&context);
    }
}

TEST(a_solution_is_not_much_longer_than_the_shuffle) {
    const struct {
        int rows, cols, home, moves, most_steps;
    } cases[] = {{20, 20, 399, 300, 600}, {50, 50, 2499, 1000, 2500}, {30, 60, 930, 500, 1500}};
    Rng rng = rng_from(2);
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        Context context;
        context_init(&context);
        SlidingPuzzle puzzle = shuffled(&context, &rng, cases[at].rows, cases[at].cols,
                                        cases[at].home, cases[at].moves);
        SlidingSolution solution =
            sliding_solve(&context, test_service()->sliding_tables, &puzzle, SLIDING_AUTO);
        assert_solves(&puzzle, &solution.steps);
        assert_string_equal(solution.verdict.algorithm, "unshuffle");
        assert_in_range(solution.steps.count, solution.verdict.lower_bound, cases[at].most_steps);
        context_free(&context);
    }
}

// The counts are taken from a whole run, so the faults are spread over all its stages.
TEST(no_failed_allocation_or_stop_spoils_the_moves) {
    Context memory;
    context_init(&memory);
    Rng rng = rng_from(4);
    SlidingPuzzle puzzle = shuffled(&memory, &rng, 30, 30, 899, 400);
    Faults whole = {0};
    for (uint64_t nth = 0; nth <= 40; nth++) {
        Faults faults = {.stop_with = STOP_TIME};
        if (nth % 4) {
            faults.fail_allocation = whole.allocations * nth / 40;
        } else {
            faults.stop_poll = whole.polls * nth / 41;
        }
        Context context;
        context_init(&context);
        context.faults = nth ? &faults : &whole;
        context.budget->node_limit = 300000;
        SlidingSolution solution =
            sliding_solve(&context, test_service()->sliding_tables, &puzzle, SLIDING_FAST);
        if (solution.verdict.status == STATUS_SOLVED) {
            assert_solves(&puzzle, &solution.steps);
        } else {
            assert_true(solution.verdict.status == STATUS_GAVE_UP && context.stop != STOP_NONE);
        }
        assert_true(nth || !strcmp(solution.verdict.algorithm, "unshuffle"));
        context_free(&context);
    }
    context_free(&memory);
}

RUN_TESTS(cmocka_unit_test(insertions_finish_any_board),
          cmocka_unit_test(a_solution_is_not_much_longer_than_the_shuffle),
          cmocka_unit_test(no_failed_allocation_or_stop_spoils_the_moves))
