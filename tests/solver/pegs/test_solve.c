#include "solver/core/macros.h"
#include "solver/pegs/bounds/position_class.h"
#include "solver/pegs/search/beam.h"
#include "solver/pegs/search/small_board.h"
#include "tests/solver/pegs/oracle.h"
#include "tests/support/unit.h"

static void assert_wins(const PegsPuzzle *puzzle, const Jumps *jumps) {
    Holes pegs = puzzle->pegs;
    for (size_t at = 0; at < jumps->count; at++) {
        pegs = pegs_oracle_after(puzzle, pegs, jumps->items[at].from, jumps->items[at].to);
    }
    assert_true(pegs_is_won(puzzle, pegs));
}

static PegsSolution solve_within(const PegsPuzzle *puzzle, uint64_t node_limit) {
    Context context;
    context_init(&context);
    context.budget->node_limit = node_limit;
    PegsSolution solution;
    pegs_solve(&context, puzzle, &solution);
    context_free(&context);
    if (solution.verdict.status == STATUS_SOLVED) {
        assert_wins(puzzle, &solution.jumps);
    }
    return solution;
}

// Whatever it claims is true. `best` is ORACLE_NEVER where there is no win.
static void assert_honest(const PegsPuzzle *puzzle, const PegsSolution *solution, int best) {
    const Verdict *verdict = &solution->verdict;
    assert_true(verdict->lower_bound <= best);
    assert_true(verdict->status != STATUS_UNSOLVABLE || best == ORACLE_NEVER);
    assert_true(!verdict->optimal || pegs_cost(puzzle, &solution->jumps) == best);
}

static void assert_settled(const PegsPuzzle *puzzle, int best, uint64_t node_limit) {
    PegsSolution solution = solve_within(puzzle, node_limit);
    assert_honest(puzzle, &solution, best);
    assert_true(solution.verdict.optimal || solution.verdict.status == STATUS_UNSOLVABLE);
}

static int fewest_left(const PegsPuzzle *puzzle, Holes pegs) {
    int fewest = holes_count(pegs);
    for (Holes rest = pegs; rest && fewest > 1;) {
        int from = holes_take(&rest);
        for (int direction = 0; direction < puzzle->board.direction_count; direction++) {
            Holes after = 0;
            int left = pegs_jump_towards(puzzle, pegs, from, direction, &after) == PEGS_NO_HOLE
                           ? fewest
                           : fewest_left(puzzle, after);
            fewest = left < fewest ? left : fewest;
        }
    }
    return fewest;
}

TEST(the_fewest_pegs_agree_with_brute_force) {
    Rng rng = rng_from(5);
    int above_two = 0;
    for (int trial = 0; trial < 300; trial++) {
        PegsPuzzle puzzle = pegs_random_puzzle(&rng, 10);
        Holes half = rng_next(&rng), some = puzzle.pegs & (half | rng_next(&rng));
        puzzle.pegs = some ? some : puzzle.pegs;
        puzzle.minimize = MINIMIZE_PEGS;
        puzzle.finish = PEGS_ANYWHERE;
        Context context;
        context_init(&context);
        PegsSolution solution;
        pegs_solve(&context, &puzzle, &solution);
        context_free(&context);
        Replay replay;
        int left = holes_count(pegs_replay(&puzzle, &solution.jumps, &replay));
        assert_true(solution.verdict.optimal && !replay.fault);
        assert_int_equal(left, fewest_left(&puzzle, puzzle.pegs));
        above_two += left > 2;
    }
    assert_true(above_two > 30);
}

TEST(agrees_with_brute_force) {
    Rng rng = rng_from(1);
    int won = 0;
    for (int trial = 0; trial < 400; trial++) {
        PegsPuzzle puzzle = pegs_random_puzzle(&rng, 10);
        PegsTruth truth = pegs_oracle(&puzzle);
        won += truth.wins != 0;
        for (int by_sweeps = 0; by_sweeps < 2; by_sweeps++) {
            puzzle.minimize = by_sweeps ? MINIMIZE_SWEEPS : MINIMIZE_JUMPS;
            int best = by_sweeps ? truth.fewest_sweeps : truth.fewest_jumps;
            assert_settled(&puzzle, best, UINT64_MAX);
            PegsSolution cut_short = solve_within(&puzzle, 1 + rng_below(&rng, 300));
            assert_honest(&puzzle, &cut_short, best);
        }
    }
    assert_in_range(won, 120, 320);
}

// Returns whether the fault was reached.
static bool solve_with_fault(const PegsPuzzle *puzzle, Faults faults, int best) {
    Context context;
    context_init(&context);
    context.faults = &faults;
    PegsSolution solution;
    pegs_solve(&context, puzzle, &solution);
    context_free(&context);
    assert_honest(puzzle, &solution, best);
    if (solution.verdict.status == STATUS_SOLVED) {
        assert_wins(puzzle, &solution.jumps);
    }
    return context.stop != STOP_NONE;
}

TEST(a_search_that_breaks_off_claims_nothing_false) {
    PegsPuzzle puzzles[] = {pegs_vacancy("triangle5", 1, 7), pegs_vacancy("triangle5", 5, 5),
                            pegs_vacancy("moving_pegs", 5, 5)};
    puzzles[0].minimize = MINIMIZE_SWEEPS;
    for (int at = 0; at < 3; at++) {
        PegsTruth truth = pegs_oracle(&puzzles[at]);
        int best = at ? truth.fewest_jumps : truth.fewest_sweeps;
        Faults starved = {.fail_allocation = 1}, late = {.stop_poll = 1, .stop_with = STOP_TIME};
        while (solve_with_fault(&puzzles[at], starved, best)) {
            starved.fail_allocation++;
        }
        while (solve_with_fault(&puzzles[at], late, best)) {
            late.stop_poll += 1 + late.stop_poll / 32;
        }
        assert_true(starved.fail_allocation > 1 && late.stop_poll > 1);
    }
}

TEST(lower_bounds_never_pass_the_truth) {
    Rng rng = rng_from(2);
    int exact = 0;
    for (int trial = 0; trial < 400; trial++) {
        PegsPuzzle puzzle = pegs_random_puzzle(&rng, 9);
        PegsTruth truth = pegs_oracle(&puzzle);
        Context context;
        context_init(&context);
        Beam beam;
        int peg_count = holes_count(puzzle.pegs);
        assert_true(beam_init(&context, &beam, &puzzle, pegs_possible_finishes(&puzzle)));
        assert_true(beam_lower_bound(&beam, puzzle.pegs, peg_count) <= truth.fewest_jumps);
        assert_true(beam_move_by_sweeps(&context, &beam));
        int lower_bound = beam_lower_bound(&beam, puzzle.pegs, peg_count);
        assert_true(lower_bound <= truth.fewest_sweeps);
        exact += lower_bound > 1 && lower_bound == truth.fewest_sweeps;
        context_free(&context);
    }
    assert_true(exact > 20);
}

TEST(small_boards_give_the_smallest_of_the_shortest) {
    Rng rng = rng_from(3);
    for (int checked = 0; checked < 60;) {
        PegsPuzzle puzzle = checked < 15 ? pegs_vacancy("moving_pegs", checked + 1, checked + 1)
                                         : pegs_random_puzzle(&rng, 12);
        if (puzzle.jumps == JUMPS_LONG && puzzle.board.hole_count <= SMALL_BOARD_HOLES) {
            Jumps expected = pegs_oracle(&puzzle).smallest;
            Jumps found = solve_within(&puzzle, UINT64_MAX).jumps;
            assert_int_equal(found.count, expected.count);
            assert_memory_equal(found.items, expected.items, expected.count * sizeof(Jump));
            checked++;
        }
    }
}

TEST(every_english_hole_is_played_back_to_itself) {
    for (int hole = 1; hole <= 33; hole++) {
        PegsPuzzle puzzle = pegs_vacancy("english", hole, hole);
        assert_settled(&puzzle, 31, 10000);
    }
}

TEST(the_large_boards_are_won) {
    PegsPuzzle puzzles[] = {pegs_vacancy("european", 1, 0), pegs_vacancy("triangle8", 1, 0),
                            pegs_vacancy("wiegleb", 23, 23), pegs_vacancy("diamond", 7, 0),
                            pegs_from_layout("oooooooo/oooooooo/ooo.oooo/oooooooo/"
                                             "oooooooo/oooooooo/oooooooo/oooooooo",
                                             LATTICE_SQUARE)};
    for (size_t at = 0; at < COUNT_OF(puzzles); at++) {
        assert_settled(&puzzles[at], puzzles[at].board.hole_count - 2, 100000);
    }
}

// Bergholt found 18 in 1912, and Beasley proved it the least in 1964.
TEST(the_central_game_takes_18_sweeps) {
    PegsPuzzle puzzle = pegs_vacancy("english", 17, 17);
    puzzle.minimize = MINIMIZE_SWEEPS;
    assert_settled(&puzzle, 18, 250000);
}

TEST(the_class_refutes_without_a_search) {
    PegsPuzzle puzzle = pegs_vacancy("european", 19, 0);
    assert_string_equal(solve_within(&puzzle, 1).verdict.reason, "position_class");
    puzzle = pegs_vacancy("english", 17, 0);
    assert_int_equal(pegs_possible_finishes(&puzzle),
                     holes_of(1) | holes_of(13) | holes_of(16) | holes_of(19) | holes_of(31));
    puzzle = pegs_vacancy("triangle5", 5, 5);
    assert_string_equal(solve_within(&puzzle, UINT64_MAX).verdict.reason, "exhausted");
}

TEST(a_pagoda_function_refutes_a_full_board) {
    PegsPuzzle puzzle = pegs_vacancy("diamond", 1, 29);
    assert_settled(&puzzle, ORACLE_NEVER, 20000);
}

RUN_TESTS(cmocka_unit_test(the_fewest_pegs_agree_with_brute_force),
          cmocka_unit_test(agrees_with_brute_force),
          cmocka_unit_test(a_search_that_breaks_off_claims_nothing_false),
          cmocka_unit_test(lower_bounds_never_pass_the_truth),
          cmocka_unit_test(small_boards_give_the_smallest_of_the_shortest),
          cmocka_unit_test(every_english_hole_is_played_back_to_itself),
          cmocka_unit_test(the_large_boards_are_won),
          cmocka_unit_test(the_central_game_takes_18_sweeps),
          cmocka_unit_test(the_class_refutes_without_a_search),
          cmocka_unit_test(a_pagoda_function_refutes_a_full_board))
