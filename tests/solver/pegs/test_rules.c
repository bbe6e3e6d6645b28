#include "solver/pegs/layout.h"
#include "solver/pegs/search/jump_table.h"
#include "solver/pegs/search/symmetry.h"
#include "tests/solver/pegs/oracle.h"
#include "tests/support/unit.h"

TEST(the_rules_and_the_table_allow_the_same_jumps_as_the_oracle) {
    Rng rng = rng_from(6);
    for (int trial = 0; trial < 150; trial++) {
        PegsPuzzle puzzle = pegs_random_puzzle(&rng, 40);
        Context context;
        context_init(&context);
        JumpTable table;
        LegalJumps legal;
        assert_true(jump_table_init(&context, &table, &puzzle));
        int count = jump_table_list(&table, puzzle.pegs, &legal), matched = 0;
        for (int from = 0; from < puzzle.board.hole_count; from++) {
            for (int to = 0; to < puzzle.board.hole_count; to++) {
                Holes after = pegs_oracle_after(&puzzle, puzzle.pegs, from, to);
                Jump jump = {(uint8_t)from, (uint8_t)to};
                assert_true(pegs_after(&puzzle, puzzle.pegs, jump) == after);
                assert_true(!after || (matched < count &&
                                       (legal.items[matched++]->changed ^ puzzle.pegs) == after));
            }
        }
        assert_int_equal(matched, count);
        context_free(&context);
    }
}

static int count_symmetries(PegsPuzzle puzzle) {
    Context context;
    context_init(&context);
    JumpTable table;
    Symmetries symmetries;
    assert_true(jump_table_init(&context, &table, &puzzle));
    assert_true(
        symmetries_init(&context, &symmetries, &puzzle, pegs_allowed_finishes(&puzzle), &table));
    context_free(&context);
    return symmetries.count + 1;
}

TEST(symmetries_keep_the_pegs_and_the_finish) {
    assert_int_equal(count_symmetries(pegs_vacancy("english", 17, 17)), 8);
    assert_int_equal(count_symmetries(pegs_vacancy("english", 17, 2)), 2);
    assert_int_equal(count_symmetries(pegs_vacancy("english", 1, 0)), 1);
    assert_int_equal(count_symmetries(pegs_vacancy("triangle7", 13, 0)), 6);
    assert_int_equal(count_symmetries(pegs_from_layout("ooo/o.o", LATTICE_SQUARE)), 2);
}

TEST(a_written_layout_reads_back_the_same) {
    static const char *const layouts[] = {"o   o   ./    o", "oo.//  o/ .o", "  o . o/o o", "o//."};
    for (int at = 0; at < 4; at++) {
        PegsPuzzle puzzle = pegs_from_layout(layouts[at], LATTICE_SQUARE);
        Context context;
        context_init(&context);
        LayoutReader reader = {0};
        for (int row = 0; row < puzzle.board.rows; row++) {
            LayoutRow text = layout_write_row(&puzzle.board, puzzle.pegs, row);
            assert_true(layout_read_row(&context, &reader, text_of(text.string)));
        }
        assert_true(layout_finish(&context, &reader));
        assert_int_equal(reader.pegs, puzzle.pegs);
        assert_memory_equal(reader.board.places, puzzle.board.places, sizeof reader.board.places);
    }
}

RUN_TESTS(cmocka_unit_test(the_rules_and_the_table_allow_the_same_jumps_as_the_oracle),
          cmocka_unit_test(symmetries_keep_the_pegs_and_the_finish),
          cmocka_unit_test(a_written_layout_reads_back_the_same))
