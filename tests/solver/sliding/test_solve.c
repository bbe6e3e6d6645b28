#include "solver/core/arena.h"
#include "solver/core/macros.h"
#include "solver/sliding/generate/generate.h"
#include "solver/sliding/search/proof/ida_star.h"
#include "tests/solver/sliding/oracle.h"
#include "tests/support/service.h"
#include "tests/support/unit.h"

typedef struct {
    int rows, cols;
} Shape;

typedef struct {
    Verdict verdict;
    int steps;
    uint64_t nodes, hash;
    Stop stop;
} Found;

// Lasts as long as the program.
static Context *memory(void) {
    static Context context;
    if (!context.budget) {
        context_init(&context);
    }
    return &context;
}

static const SlidingTables *without_patterns(void) {
    return test_service()->sliding_tables;
}

static const SlidingTables *with_patterns(void) {
    static const TilePartition partitions[] = {
        {4, 4, ".aabcaabcabbccbc"}, {4, 3, ".aaaaabbbbbb"}, {5, 2, ".aaaaabbbb"}};
    static SlidingTables *tables;
    if (!tables) {
        tables = sliding_tables_new();
        for (size_t at = 0; at < COUNT_OF(partitions); at++) {
            sliding_tables_publish(tables, pdb_build(memory(), &partitions[at]));
        }
    }
    return tables;
}

// Frees the context.
static Found solve_in(Context *context, const SlidingTables *tables, const SlidingPuzzle *puzzle,
                      SlidingMode mode) {
    SlidingSolution solution = sliding_solve(context, tables, puzzle, mode);
    Found found = {solution.verdict, (int)solution.steps.count, context->nodes, 0, context->stop};
    if (solution.verdict.status == STATUS_SOLVED) {
        assert_solves(puzzle, &solution.steps);
        found.hash =
            found.steps ? hash_add_bytes(0, solution.steps.items, solution.steps.count) : 0;
    }
    context_free(context);
    return found;
}

static Found solve_within(const SlidingTables *tables, const SlidingPuzzle *puzzle,
                          SlidingMode mode, uint64_t node_limit) {
    Context context;
    context_init(&context);
    context.budget->node_limit = node_limit;
    return solve_in(&context, tables, puzzle, mode);
}

static int fewest_steps(const SlidingTables *tables, const SlidingPuzzle *puzzle) {
    Found found = solve_within(tables, puzzle, SLIDING_OPTIMAL, UINT64_MAX);
    assert_true(found.verdict.optimal);
    return found.steps;
}

static SlidingPuzzle random_puzzle(Rng *rng, Shape shape, int blank_home) {
    int cells = shape.rows * shape.cols;
    SlidingPuzzle puzzle = {shape.rows, shape.cols,
                            .goal = shuffled_tiles(memory(), rng, cells, blank_home)};
    assert_true(sliding_shuffle(memory(), rng, &puzzle));
    return puzzle;
}

static void assert_twin_is_unsolvable(const SlidingPuzzle *puzzle) {
    SlidingState twin;
    assert_true(sliding_start(memory(), puzzle, &twin));
    int first = twin.blank_row ? 0 : twin.cols;
    twin.tiles[first] = puzzle->tiles[first + 1];
    twin.tiles[first + 1] = puzzle->tiles[first];
    SlidingPuzzle swapped = {twin.rows, twin.cols, twin.tiles, puzzle->goal};
    Found found = solve_within(without_patterns(), &swapped, SLIDING_AUTO, 1);
    assert_int_equal(found.verdict.status, STATUS_UNSOLVABLE);
    assert_string_equal(found.verdict.reason, "parity");
}

// From the farthest board inward.
static void check_against_ball(Rng *rng, Shape shape, int blank_home, size_t most, size_t samples) {
    Tile *goal = shuffled_tiles(memory(), rng, shape.rows * shape.cols, blank_home);
    Ball ball = ball_around(shape.rows, shape.cols, goal, most);
    for (size_t back = 0; back < ball.count; back += 1 + ball.count / samples) {
        size_t index = ball.count - 1 - back;
        SlidingPuzzle puzzle = ball_puzzle(&ball, index);
        assert_int_equal(fewest_steps(without_patterns(), &puzzle), ball.distances[index]);
        assert_int_equal(fewest_steps(with_patterns(), &puzzle), ball.distances[index]);
        assert_twin_is_unsolvable(&puzzle);
    }
    SlidingPuzzle solved = ball_puzzle(&ball, 0);
    assert_int_equal(fewest_steps(with_patterns(), &solved), 0);
    ball_free(&ball);
}

TEST(small_boards_match_breadth_first_search_for_any_goal) {
    const Shape shapes[] = {{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}};
    Rng rng = rng_from(1);
    for (size_t at = 0; at < COUNT_OF(shapes); at++) {
        for (int home = 0; home < shapes[at].rows * shapes[at].cols; home++) {
            size_t most = shapes[at].rows != 3 || home >= 7 || home == 4 ? 181440 : 5000;
            check_against_ball(&rng, shapes[at], home, most, 300);
        }
    }
}

TEST(larger_boards_match_it_near_any_goal) {
    const Shape shapes[] = {{2, 5}, {5, 2}, {3, 4}, {4, 4}, {2, 8}, {5, 5}, {3, 7}};
    Rng rng = rng_from(2);
    for (size_t at = 0; at < COUNT_OF(shapes); at++) {
        for (int home = 0; home < shapes[at].rows * shapes[at].cols; home += 1 + (at > 3) * 3) {
            check_against_ball(&rng, shapes[at], home, 4000, 12);
        }
    }
}

TEST(far_boards_are_as_far_by_any_estimate_and_backwards) {
    const Shape shapes[] = {{2, 5}, {3, 4}};
    Rng rng = rng_from(3);
    for (size_t at = 0; at < COUNT_OF(shapes); at++) {
        for (int home = 0; home < 6; home++) {
            SlidingPuzzle puzzle = random_puzzle(&rng, shapes[at], home);
            SlidingPuzzle back = {puzzle.rows, puzzle.cols, puzzle.goal, puzzle.tiles};
            int steps = fewest_steps(with_patterns(), &puzzle);
            assert_int_equal(fewest_steps(without_patterns(), &puzzle), steps);
            assert_int_equal(fewest_steps(with_patterns(), &back), steps);
        }
    }
}

// The solver never searches a 3x3 board, but only there can every such board be tried.
TEST(ida_star_is_exact_on_symmetric_and_on_the_farthest_boards) {
    const AdditivePdb *pdb = pdb_build(memory(), &(TilePartition){3, 3, ".aaaabbbb"});
    Ball ball = ball_around(3, 3, sliding_ordered(memory(), 9, SLIDING_BLANK_FIRST), 181440);
    int symmetric = 0;
    for (size_t index = 0; index < ball.count; index++) {
        SlidingPuzzle puzzle = ball_puzzle(&ball, index);
        bool is_symmetric = true;
        for (int cell = 0; cell < 9; cell++) {
            int mirrored = puzzle.tiles[cell % 3 * 3 + cell / 3];
            is_symmetric &= puzzle.tiles[cell] == mirrored % 3 * 3 + mirrored / 3;
        }
        symmetric += is_symmetric;
        if (is_symmetric || ball.distances[index] >= 30) {
            ArenaMark mark = arena_mark(memory());
            Board board;
            Orientation orientation;
            assert_true(board_from_puzzle(memory(), &puzzle, &board, &orientation));
            IdaStar *search = ida_star_new(memory(), &board, pdb, 0);
            assert_true(ida_star_run(search, INT64_MAX, INT64_MAX));
            assert_int_equal(ida_star_solution(search)->count, ball.distances[index]);
            arena_release(memory(), mark);
        }
    }
    assert_true(symmetric > 100);
    ball_free(&ball);
}

// Any change to a search shows here. Update the figures where it is meant; an optimum never
// changes.
TEST(node_counts_keep_their_signature) {
    const struct {
        Shape shape;
        bool has_patterns;
        SlidingMode mode;
        int steps;
        uint64_t nodes;
    } cases[] = {
        {{4, 4}, true, SLIDING_OPTIMAL, 51, 624451},  {{4, 4}, true, SLIDING_OPTIMAL, 56, 1692764},
        {{3, 4}, true, SLIDING_OPTIMAL, 29, 70},      {{3, 4}, false, SLIDING_OPTIMAL, 29, 4391},
        {{2, 7}, false, SLIDING_OPTIMAL, 51, 745439}, {{5, 5}, false, SLIDING_FAST, 119, 289712},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        Rng rng = rng_from(at);
        SlidingPuzzle puzzle = random_puzzle(&rng, cases[at].shape, 0);
        const SlidingTables *tables = cases[at].has_patterns ? with_patterns() : without_patterns();
        Found found = solve_within(tables, &puzzle, cases[at].mode, UINT64_MAX);
        assert_int_equal(found.steps, cases[at].steps);
        assert_int_equal(found.nodes, cases[at].nodes);
    }
}

// One node leaves it all to reduction.
TEST(reduction_solves_every_shape) {
    Rng rng = rng_from(4);
    for (int tries = 0; tries < 600; tries++) {
        Shape shape = {2 + (int)rng_below(&rng, 7), 0};
        shape.cols = tries % 50 ? 2 + (int)rng_below(&rng, 7) : 45;
        int home = (int)rng_below(&rng, (uint32_t)(shape.rows * shape.cols));
        SlidingPuzzle puzzle = random_puzzle(&rng, shape, home);
        Found found = solve_within(without_patterns(), &puzzle, SLIDING_FAST, 1);
        assert_int_equal(found.verdict.status, STATUS_SOLVED);
        assert_twin_is_unsolvable(&puzzle);
    }
}

static void assert_stages_place_for_good(const SlidingPuzzle *puzzle,
                                         const SlidingSolution *solution) {
    SlidingState state;
    assert_true(sliding_start(memory(), puzzle, &state));
    bool *is_placed = ARENA_NEW(memory(), bool, sliding_cells(puzzle)); // by tile
    size_t made = 0;
    assert_int_equal(solution->stages->count, puzzle->rows + puzzle->cols - 3);
    for (size_t at = 0; at < solution->stages->count; at++) {
        SlidingStage stage = solution->stages->items[at];
        assert_int_equal(stage.kind == STAGE_ROW, (int)at < puzzle->rows - 2);
        assert_true(stage.steps <=
                    (stage.kind == STAGE_LAST_BLOCK ? 6 : solution->steps.count - made));
        for (size_t left = stage.steps; left; left--) {
            assert_false(is_placed[sliding_slide(&state, solution->steps.items[made++])]);
        }
        for (int cell = 0; cell < sliding_cells(puzzle); cell++) {
            if ((stage.kind == STAGE_ROW ? cell / puzzle->cols : cell % puzzle->cols) ==
                stage.line) {
                assert_int_equal(state.tiles[cell], puzzle->goal[cell]);
                is_placed[state.tiles[cell]] = true;
            }
        }
    }
    assert_int_equal(made, solution->steps.count);
}

TEST(rows_solves_every_shape_a_line_at_a_time) {
    Rng rng = rng_from(12);
    for (int tries = 0; tries < 3000; tries++) {
        Shape shape = {2 + (int)rng_below(&rng, 5), 0};
        shape.cols = 2 + (int)rng_below(&rng, 6);
        int home = (int)rng_below(&rng, (uint32_t)(shape.rows * shape.cols));
        ArenaMark mark = arena_mark(memory());
        SlidingPuzzle puzzle = random_puzzle(&rng, shape, home);
        SlidingSolution solution =
            sliding_solve(memory(), without_patterns(), &puzzle, SLIDING_ROWS);
        assert_int_equal(solution.verdict.status, STATUS_SOLVED);
        assert_solves(&puzzle, &solution.steps);
        assert_stages_place_for_good(&puzzle, &solution);
        arena_release(memory(), mark);
    }
}

TEST(a_large_board_stays_near_its_manhattan_distance) {
    Rng rng = rng_from(5);
    SlidingPuzzle puzzle = random_puzzle(&rng, (Shape){40, 40}, 0);
    Found found = solve_within(without_patterns(), &puzzle, SLIDING_AUTO, 1);
    SlidingMeasures measures;
    assert_true(sliding_measure(memory(), &puzzle, &measures));
    assert_in_range(found.verdict.lower_bound, measures.manhattan, found.steps);
    assert_in_range(found.steps, measures.manhattan, 7 * measures.manhattan / 2);
}

TEST(a_light_scramble_stays_where_it_is) {
    Rng rng = rng_from(10);
    for (int tries = 0; tries < 12; tries++) {
        SlidingPuzzle puzzle = {30, 40, .goal = shuffled_tiles(memory(), &rng, 1200, tries * 109)};
        assert_true(sliding_scramble(memory(), without_patterns(), &rng, 12, &puzzle));
        Found found = solve_within(without_patterns(), &puzzle, SLIDING_FAST, 1);
        assert_in_range(found.steps, 12, 300);
    }
}

TEST(fast_repeats_whichever_tables_there_are) {
    Rng rng = rng_from(6);
    SlidingPuzzle puzzle = random_puzzle(&rng, (Shape){4, 4}, 15);
    Found one = solve_within(without_patterns(), &puzzle, SLIDING_FAST, UINT64_MAX);
    Found other = solve_within(with_patterns(), &puzzle, SLIDING_FAST, UINT64_MAX);
    assert_int_equal(one.verdict.status, STATUS_SOLVED);
    assert_int_equal(one.hash, other.hash);
    assert_int_equal(one.nodes, other.nodes);
}

static void assert_honest(Found found, int fewest) {
    assert_int_not_equal(found.verdict.status, STATUS_UNSOLVABLE);
    assert_true(found.verdict.lower_bound <= fewest);
    assert_true(found.verdict.optimal ? found.steps == fewest : found.stop != STOP_NONE);
}

TEST(a_node_limit_leaves_a_solution_and_a_true_lower_bound) {
    Rng rng = rng_from(7);
    for (int home = 0; home < 6; home++) {
        SlidingPuzzle puzzle = random_puzzle(&rng, (Shape){4, 3}, home);
        int fewest = fewest_steps(with_patterns(), &puzzle);
        for (uint64_t limit = 1; limit < 20000; limit *= 3) {
            Found found = solve_within(with_patterns(), &puzzle, SLIDING_OPTIMAL, limit);
            assert_int_equal(found.verdict.status, STATUS_SOLVED);
            assert_in_range(found.nodes, 0, limit + 32);
            assert_honest(found, fewest);
        }
    }
}

TEST(no_failed_allocation_or_stop_makes_it_lie) {
    Rng rng = rng_from(8);
    SlidingPuzzle puzzle = random_puzzle(&rng, (Shape){3, 4}, 5);
    int fewest = fewest_steps(with_patterns(), &puzzle);
    for (uint64_t nth = 1; nth < 20000; nth += nth < 250 ? 1 : nth / 8) {
        Faults faults[] = {{.fail_allocation = nth}, {.stop_poll = nth, .stop_with = STOP_TIME}};
        for (size_t at = nth >= 250; at < COUNT_OF(faults); at++) {
            Context context;
            context_init(&context);
            context.faults = &faults[at];
            assert_honest(solve_in(&context, with_patterns(), &puzzle, SLIDING_OPTIMAL), fewest);
        }
    }
}

TEST(little_memory_still_gives_a_proof) {
    Rng rng = rng_from(9);
    SlidingPuzzle puzzle = random_puzzle(&rng, (Shape){3, 4}, 0);
    Context context;
    context_init(&context);
    context.budget->memory.total = 200000;
    Found found = solve_in(&context, without_patterns(), &puzzle, SLIDING_OPTIMAL);
    assert_true(found.verdict.optimal);
    assert_int_equal(found.steps, fewest_steps(with_patterns(), &puzzle));
}

TEST(a_full_pool_narrows_the_beam) {
    Rng rng = rng_from(11);
    SlidingPuzzle puzzle = random_puzzle(&rng, (Shape){6, 6}, 0);
    MemoryPool pool = {.total = 1 << 30, .used = (1 << 30) - 200000};
    Context context;
    context_init(&context);
    context.budget->memory.parent = &pool;
    context.budget->node_limit = 400000;
    assert_int_equal(solve_in(&context, without_patterns(), &puzzle, SLIDING_OPTIMAL).stop,
                     STOP_NODES);
}

RUN_TESTS(cmocka_unit_test(small_boards_match_breadth_first_search_for_any_goal),
          cmocka_unit_test(larger_boards_match_it_near_any_goal),
          cmocka_unit_test(far_boards_are_as_far_by_any_estimate_and_backwards),
          cmocka_unit_test(ida_star_is_exact_on_symmetric_and_on_the_farthest_boards),
          cmocka_unit_test(node_counts_keep_their_signature),
          cmocka_unit_test(reduction_solves_every_shape),
          cmocka_unit_test(rows_solves_every_shape_a_line_at_a_time),
          cmocka_unit_test(a_large_board_stays_near_its_manhattan_distance),
          cmocka_unit_test(a_light_scramble_stays_where_it_is),
          cmocka_unit_test(fast_repeats_whichever_tables_there_are),
          cmocka_unit_test(a_node_limit_leaves_a_solution_and_a_true_lower_bound),
          cmocka_unit_test(no_failed_allocation_or_stop_makes_it_lie),
          cmocka_unit_test(little_memory_still_gives_a_proof),
          cmocka_unit_test(a_full_pool_narrows_the_beam))
