#include "solver/pegs/count.h"
#include "solver/pegs/search/position_table.h"
#include "tests/solver/pegs/oracle.h"
#include "tests/support/unit.h"

#include <stdio.h>

static PegsCount count_of(const PegsPuzzle *puzzle) {
    Context context;
    context_init(&context);
    PegsCount count;
    pegs_count(&context, puzzle, &count);
    static char digits[64]; // outlives the context
    snprintf(digits, sizeof digits, "%s", count.digits);
    count.digits = digits;
    context_free(&context);
    return count;
}

static void assert_count_is_true(const PegsPuzzle *puzzle) {
    unsigned __int128 wins = pegs_oracle(puzzle).wins, counted = 0;
    PegsCount count = count_of(puzzle);
    for (const char *digit = count.digits; *digit; digit++) {
        counted = counted * 10 + (unsigned)(*digit - '0');
    }
    assert_true(counted == wins);
    assert_int_equal(count.verdict.status, wins ? STATUS_SOLVED : STATUS_UNSOLVABLE);
}

TEST(agrees_with_brute_force) {
    Rng rng = rng_from(4);
    for (int trial = 0; trial < 500; trial++) {
        PegsPuzzle puzzle = pegs_random_puzzle(&rng, 10);
        assert_count_is_true(&puzzle);
    }
}

TEST(a_game_that_is_its_own_complement_counts_right) {
    PegsPuzzle odd = pegs_vacancy("triangle5", 1, 1);
    PegsPuzzle even = pegs_from_layout("o.oooo/oooooo/oooooo", LATTICE_SQUARE);
    assert_count_is_true(&odd);
    for (int hole = 0; hole < 3; hole++) {
        even.pegs = even.board.all ^ holes_of(hole);
        even.finish = hole;
        assert_count_is_true(&even);
    }
}

TEST(the_triangle_has_its_known_counts) {
    static const struct {
        int hole;
        const char *count;
    } known[] = {{1, "29760"}, {2, "14880"}, {4, "85258"}, {5, "1550"}};
    for (int at = 0; at < 4; at++) {
        PegsPuzzle puzzle = pegs_vacancy("triangle5", known[at].hole, 0);
        assert_string_equal(count_of(&puzzle).digits, known[at].count);
    }
}

TEST(ways_grow_past_any_word) {
    Context context;
    context_init(&context);
    PositionTable layer = {0};
    const uint64_t one = 1, most[] = {UINT64_MAX, UINT64_MAX};
    assert_true(position_table_add_ways(&context, &layer, 5, most, 1));
    assert_true(position_table_add_ways(&context, &layer, 6, &one, 1));
    assert_true(position_table_add_ways(&context, &layer, 5, &one, 1));
    assert_true(position_table_add_ways(&context, &layer, 6, most, 2));
    assert_int_equal(layer.stride, 4);
    assert_memory_equal(position_table_find(&layer, 5), ((uint64_t[]){5, 0, 1, 0}), 4 * sizeof one);
    assert_memory_equal(position_table_find(&layer, 6), ((uint64_t[]){6, 0, 0, 1}), 4 * sizeof one);
    context_free(&context);
}

RUN_TESTS(cmocka_unit_test(agrees_with_brute_force),
          cmocka_unit_test(a_game_that_is_its_own_complement_counts_right),
          cmocka_unit_test(the_triangle_has_its_known_counts),
          cmocka_unit_test(ways_grow_past_any_word))
