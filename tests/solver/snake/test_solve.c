#include "solver/core/macros.h"
#include "solver/snake/solve.h"
#include "tests/solver/snake/brute_force.h"
#include "tests/solver/snake/cases.h"
#include "tests/support/unit.h"

static Context context;

static void start_afresh(uint64_t node_limit) {
    context_free(&context);
    context_init(&context);
    context.budget->node_limit = node_limit;
}

static SnakeSolution solve_and_replay(const SnakePuzzle *puzzle) {
    SnakeSolution solution = snake_solve(&context, puzzle);
    SnakeTrail trail;
    Replay replay;
    assert_true(snake_replay(&context, puzzle, &solution.moves, &trail, &replay));
    assert_int_equal(replay.solved, solution.verdict.status == STATUS_SOLVED);
    return solution;
}

// -1 where it is unsolvable.
static int proven_steps(const SnakePuzzle *puzzle) {
    SnakeSolution solution = solve_and_replay(puzzle);
    assert_true(solution.verdict.optimal || solution.verdict.status == STATUS_UNSOLVABLE);
    return solution.verdict.optimal ? (int)solution.moves.count : -1;
}

static SnakePuzzle open_ground(int side, int stone_percent) {
    Rng rng = rng_from(1);
    return random_snake(&context, &rng, (SnakeShape){side, side, 1, stone_percent});
}

TEST(small_boards_agree_with_brute_force) {
    int unsolvable = 0;
    for (uint64_t seed = 0; seed < 6000; seed++) {
        start_afresh(100000);
        Rng rng = rng_from(seed);
        SnakePuzzle puzzle = random_small_snake(&context, &rng, 6, 16);
        int steps = brute_force_snake_steps(&puzzle);
        assert_int_equal(proven_steps(&puzzle), steps);
        unsolvable += steps < 0;
    }
    assert_in_range(unsolvable, 1000, 5000);
}

TEST(turning_in_small_rooms_agrees_with_brute_force) {
    int unsolvable = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        start_afresh(100000);
        Rng rng = rng_from(seed);
        SnakeShape shape = {4 + (int)(seed % 2), 5, 8 + (int)(seed % 13), .stone_percent = 15};
        SnakePuzzle puzzle = snake_facing_room(&context, &rng, shape);
        puzzle.tail = seed % 3 ? TAIL_BLOCKS : TAIL_VACATES;
        int steps = brute_force_snake_steps(&puzzle);
        assert_int_equal(proven_steps(&puzzle), steps);
        unsolvable += steps < 0;
    }
    assert_in_range(unsolvable, 100, 500);
}

TEST(the_reason_is_disconnected_only_where_walls_are_to_blame) {
    for (uint64_t seed = 0; seed < 2000; seed++) {
        start_afresh(100000);
        Rng rng = rng_from(seed);
        SnakePuzzle puzzle = random_small_snake(&context, &rng, 7, 12);
        Verdict verdict = snake_solve(&context, &puzzle).verdict;
        puzzle.length = 1;
        if (verdict.status == STATUS_UNSOLVABLE) {
            bool is_connected = brute_force_snake_steps(&puzzle) >= 0;
            assert_string_equal(verdict.reason, is_connected ? "trapped" : "disconnected");
        }
    }
}

TEST(a_limit_leaves_true_bounds) {
    int unproven = 0, gave_up = 0;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        start_afresh(1 + seed % 60);
        Rng rng = rng_from(seed);
        SnakePuzzle puzzle = random_small_snake(&context, &rng, 7, 10);
        Verdict verdict = solve_and_replay(&puzzle).verdict;
        if (verdict.status != STATUS_UNSOLVABLE && !verdict.optimal) {
            int steps = brute_force_snake_steps(&puzzle);
            assert_int_equal(context.stop, STOP_NODES);
            assert_true(steps < 0 || verdict.lower_bound <= steps);
            unproven += verdict.status == STATUS_SOLVED;
            gave_up += verdict.status == STATUS_GAVE_UP;
        }
    }
    assert_true(unproven > 0 && gave_up > 0);
}

TEST(tight_boards_end_in_a_proof) {
    static const SnakeShape shapes[] = {{7, 7, 30, 10}, {7, 7, 38, 5}, {8, 8, 36, 15}};
    for (uint64_t seed = 0; seed < 300; seed++) {
        start_afresh(1000000);
        Rng rng = rng_from(seed);
        SnakePuzzle puzzle = snake_facing_room(&context, &rng, shapes[seed % COUNT_OF(shapes)]);
        proven_steps(&puzzle);
    }
}

TEST(long_snakes_reach_goals_under_their_bodies) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        start_afresh(100000);
        Rng rng = rng_from(seed);
        SnakePuzzle puzzle =
            random_snake(&context, &rng, (SnakeShape){100, 100, seed % 2 ? 64 : 1000, 20});
        puzzle.goal = puzzle.body[puzzle.length / 3];
        proven_steps(&puzzle);
    }
}

// The neck is part 1, so it comes free at step 10,000, or 9,999; and it is an odd way off.
TEST(the_longest_snake_waits_for_its_own_neck) {
    for (TailRule tail = TAIL_BLOCKS; tail <= TAIL_VACATES; tail++) {
        start_afresh(200000);
        SnakePuzzle puzzle = open_ground(200, 0);
        coil_snake(&context, &puzzle, 50, 50, 100, SNAKE_MAX_LENGTH);
        puzzle.goal = puzzle.body[1];
        puzzle.tail = tail;
        assert_int_equal(proven_steps(&puzzle), tail == TAIL_BLOCKS ? 10001 : 9999);
    }
}

// A step into the room, a lap of 2,002, and 2,001 back through the tunnel.
TEST(a_long_snake_turns_in_a_room_that_just_holds_it) {
    start_afresh(100000);
    Rng rng = rng_from(1);
    SnakePuzzle puzzle = snake_facing_room(&context, &rng, (SnakeShape){46, 46, 2000, 0});
    assert_int_equal(proven_steps(&puzzle), 1 + 2002 + 2001);
    puzzle = snake_facing_room(&context, &rng, (SnakeShape){40, 50, 2000, 0});
    assert_int_equal(proven_steps(&puzzle), -1);
}

TEST(a_goal_that_is_walled_in_costs_no_search_of_a_large_grid) {
    start_afresh(10);
    SnakePuzzle puzzle = open_ground(400, 0);
    puzzle.goal = grid_cell(&puzzle.grid, 0, 0);
    puzzle.grid.walls[puzzle.goal + 1] = puzzle.grid.walls[puzzle.goal + puzzle.grid.stride] = 1;
    assert_string_equal(snake_solve(&context, &puzzle).verdict.reason, "disconnected");
}

RUN_TESTS(cmocka_unit_test(small_boards_agree_with_brute_force),
          cmocka_unit_test(turning_in_small_rooms_agrees_with_brute_force),
          cmocka_unit_test(the_reason_is_disconnected_only_where_walls_are_to_blame),
          cmocka_unit_test(a_limit_leaves_true_bounds),
          cmocka_unit_test(tight_boards_end_in_a_proof),
          cmocka_unit_test(long_snakes_reach_goals_under_their_bodies),
          cmocka_unit_test(the_longest_snake_waits_for_its_own_neck),
          cmocka_unit_test(a_long_snake_turns_in_a_room_that_just_holds_it),
          cmocka_unit_test(a_goal_that_is_walled_in_costs_no_search_of_a_large_grid))
