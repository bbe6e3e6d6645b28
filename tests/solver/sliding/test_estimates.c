// No estimate may overestimate, and each must be the same move by move as computed afresh.
#include "solver/core/arena.h"
#include "solver/core/macros.h"
#include "solver/sliding/bounds/conflicts.h"
#include "solver/sliding/bounds/inversions.h"
#include "solver/sliding/search/beam_heuristic.h"
#include "tests/solver/sliding/oracle.h"
#include "tests/support/unit.h"

static const TilePartition PARTITIONS[] = {
    {3, 3, ".aaabbbbb"},    {4, 2, ".aaaaabb"},         {5, 2, ".aaaaabbbb"},
    {4, 3, ".aaaabbbbccc"}, {4, 4, ".aabcaabccddcddb"}, {5, 5, ".aabbaccbdeccddeeffdgghhh"},
};

static Board board_of(Context *context, const SlidingPuzzle *puzzle) {
    Board board;
    Orientation orientation;
    assert_true(board_from_puzzle(context, puzzle, &board, &orientation));
    return board;
}

static int most_of_views(const AdditivePdb *pdb, const Board *board) {
    PdbValues values;
    pdb_look_up(pdb, board, &values);
    return pdb_estimate(values.sums);
}

TEST(estimates_lie_between_manhattan_and_the_true_distance) {
    for (size_t at = 0; at < COUNT_OF(PARTITIONS); at++) {
        Context context;
        context_init(&context);
        int rows = PARTITIONS[at].rows, cols = PARTITIONS[at].cols;
        const AdditivePdb *pdb = pdb_build(&context, &PARTITIONS[at]);
        Tile *goal = sliding_ordered(&context, rows * cols, SLIDING_BLANK_FIRST);
        InversionTable table;
        inversion_table_init(&table, rows, cols);
        Ball ball = ball_around(rows, cols, goal, rows * cols <= 9 ? 200000 : 50000);
        for (size_t index = 0; index < ball.count; index += 23) {
            ArenaMark mark = arena_mark(&context);
            SlidingPuzzle puzzle = ball_puzzle(&ball, index);
            Board board = board_of(&context, &puzzle);
            Conflicts conflicts;
            assert_true(conflicts_init(&context, &board, &conflicts));
            int distance = ball.distances[index], estimate = most_of_views(pdb, &board);
            assert_in_range(conflicts.estimate, conflicts.manhattan, distance);
            assert_in_range(estimate, conflicts.manhattan, distance);
            assert_in_range(inversions_estimate(&table, inversions_count(&table, &board)), 0,
                            distance);
            assert_int_equal((distance - estimate) % 2, 0);
            arena_release(&context, mark);
        }
        ball_free(&ball);
        context_free(&context);
    }
}

TEST(a_pattern_of_all_tiles_is_exact) {
    const TilePartition partitions[] = {{4, 2, ".aaaaaaa"}, {3, 3, ".aaaaaaaa"}};
    for (size_t at = 0; at < COUNT_OF(partitions); at++) {
        Context context;
        context_init(&context);
        int rows = partitions[at].rows, cols = partitions[at].cols;
        const AdditivePdb *pdb = pdb_build(&context, &partitions[at]);
        Tile *goal = sliding_ordered(&context, rows * cols, SLIDING_BLANK_FIRST);
        Ball ball = ball_around(rows, cols, goal, 200000);
        for (size_t index = 0; index < ball.count; index += 37) {
            SlidingPuzzle puzzle = ball_puzzle(&ball, index);
            Board board = board_of(&context, &puzzle);
            assert_int_equal(most_of_views(pdb, &board), ball.distances[index]);
        }
        ball_free(&ball);
        context_free(&context);
    }
}

// Counted pair by pair, they would add six moves.
TEST(three_tiles_reversed_add_four_moves) {
    Context context;
    context_init(&context);
    Board board = {3, 3, 9, .homes = (Tile[]){0, 1, 2, 5, 4, 3, 6, 7, 8}};
    Conflicts conflicts;
    assert_true(conflicts_init(&context, &board, &conflicts));
    assert_int_equal(conflicts.manhattan, 4);
    assert_int_equal(conflicts.estimate, 8);
    context_free(&context);
}

// 105 inversions each way, of which a move undoes at most three.
TEST(fifteen_tiles_reversed_need_seventy_moves) {
    Board board = {4, 4, 16,
                   .homes = (Tile[]){15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0}};
    InversionTable table;
    inversion_table_init(&table, 4, 4);
    assert_int_equal(inversions_estimate(&table, inversions_count(&table, &board)), 70);
}

static int score_of(const BeamHeuristic *heuristic, const Board *board, uint8_t *homes) {
    for (int cell = 0; cell < board->cells; cell++) {
        homes[cell] = (uint8_t)board->homes[cell];
    }
    return heuristic_score(heuristic, homes, NULL);
}

static void check_one_move(Context *context, const AdditivePdb *pdb, Board *board,
                           BlankDirection direction) {
    Conflicts conflicts, fresh_conflicts;
    PdbValues values, fresh_values;
    PdbChange change;
    BeamHeuristic heuristic;
    uint8_t homes[PATTERN_MOST_CELLS] = {0};
    Slide slide = {(uint8_t)(board->blank + blank_offset(direction, board->cols)),
                   (uint8_t)board->blank};
    heuristic_init(&heuristic, board, NULL);
    int score = score_of(&heuristic, board, homes);
    score += heuristic_change(&heuristic, homes, slide, direction & 1);
    assert_true(conflicts_init(context, board, &conflicts));
    int estimate = conflicts_try(&conflicts, board, direction).estimate;
    pdb_look_up(pdb, board, &values);
    PdbProbe probe = pdb_begin_slide(pdb, &values, board->homes[slide.from], slide, &change);
    pdb_end_slide(probe, &change);
    pdb_exchange(pdb, &values, board->homes[slide.from], &change);
    InversionTable table;
    inversion_table_init(&table, board->rows, board->cols);
    Inversions inversions =
        inversions_after(&table, inversions_count(&table, board), homes, slide, direction & 1);

    board_slide(board, direction);
    assert_memory_equal(inversions.counts, inversions_count(&table, board).counts,
                        sizeof inversions);
    assert_int_equal(score, score_of(&heuristic, board, homes));
    assert_true(conflicts_init(context, board, &fresh_conflicts));
    assert_int_equal(estimate, fresh_conflicts.estimate);
    pdb_look_up(pdb, board, &fresh_values);
    assert_memory_equal(&values, &fresh_values, pdb_values_size(pdb));
}

TEST(a_move_changes_each_estimate_to_the_fresh_one) {
    Rng rng = rng_from(1);
    for (size_t at = 0; at < COUNT_OF(PARTITIONS); at++) {
        Context context;
        context_init(&context);
        int rows = PARTITIONS[at].rows, cols = PARTITIONS[at].cols, cells = rows * cols;
        const AdditivePdb *pdb = pdb_build(&context, &PARTITIONS[at]);
        Board board = {rows, cols, cells,
                       .homes = sliding_ordered(&context, cells, SLIDING_BLANK_FIRST)};
        const uint8_t *exits = board_exits(&context, &board);
        for (int tries = 0; tries < 2000; tries++) {
            BlankDirection direction = rng_below(&rng, BLANK_DIRECTIONS);
            if (exits[board.blank] >> direction & 1) {
                check_one_move(&context, pdb, &board, direction);
            }
        }
        context_free(&context);
    }
}

TEST(orders_and_ranks_correspond) {
    for (int items = 1; items <= ORDER_MOST; items++) {
        for (uint32_t rank = 0; rank < order_count(items); rank++) {
            assert_int_equal(order_rank(order_of_rank(rank, items), items), rank);
        }
    }
    assert_int_equal(order_of_rank(order_count(8) - 1, 8), 0x01234567);
    assert_int_equal(order_move(ORDER_RISING, 1, 3), 0x76541320);
}

RUN_TESTS(cmocka_unit_test(estimates_lie_between_manhattan_and_the_true_distance),
          cmocka_unit_test(a_pattern_of_all_tiles_is_exact),
          cmocka_unit_test(three_tiles_reversed_add_four_moves),
          cmocka_unit_test(fifteen_tiles_reversed_need_seventy_moves),
          cmocka_unit_test(a_move_changes_each_estimate_to_the_fresh_one),
          cmocka_unit_test(orders_and_ranks_correspond))
