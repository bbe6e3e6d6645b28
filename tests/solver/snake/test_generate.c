#include "solver/core/macros.h"
#include "solver/core/rng.h"
#include "solver/snake/generate/generate.h"
#include "solver/snake/solve.h"
#include "tests/solver/snake/brute_force.h"
#include "tests/support/unit.h"

static Context context;

static GeneratedSnake generate(SnakeRecipe recipe) {
    GeneratedSnake made;
    int part;
    context_free(&context);
    context_init(&context);
    assert_true(snake_generate(&context, &recipe, &made));
    assert_true(snake_check_body(&context, &made.puzzle, 0, &part));
    assert_int_equal(made.puzzle.length, recipe.length);
    assert_true(made.steps > 0);
    return made;
}

TEST(steps_and_detour_agree_with_brute_force) {
    for (uint32_t seed = 0; seed < 300; seed++) {
        GeneratedSnake made =
            generate((SnakeRecipe){7, 6, 2 + (int)(seed % 9), seed % 4 * 100000,
                                   seed % 2 ? TAIL_BLOCKS : TAIL_VACATES, seed, 0});
        assert_int_equal(brute_force_snake_steps(&made.puzzle), made.steps);
        made.puzzle.length = 1;
        assert_int_equal(brute_force_snake_steps(&made.puzzle), made.steps - made.detour);
        assert_true(made.detour > 0);
    }
}

TEST(every_length_that_leaves_a_cell_free_gives_a_puzzle) {
    for (int size = 0; size < 12; size++) {
        int rows = 1 + size / 4, cols = 2 + size % 4;
        for (int length = 1; length < rows * cols; length++) {
            uint32_t density = length % 2 ? 0 : SHARE_ONE;
            GeneratedSnake made = generate((SnakeRecipe){rows, cols, length, density, .seed = 5});
            assert_int_equal(brute_force_snake_steps(&made.puzzle), made.steps);
        }
    }
}

TEST(long_snakes_agree_with_the_solver) {
    static const SnakeRecipe recipes[] = {{100, 100, 1000, 250000, TAIL_VACATES, 1, 0},
                                          {200, 200, SNAKE_MAX_LENGTH, 100000, TAIL_BLOCKS, 2, 0}};
    for (size_t at = 0; at < COUNT_OF(recipes); at++) {
        GeneratedSnake made = generate(recipes[at]);
        SnakeSolution solution = snake_solve(&context, &made.puzzle);
        assert_true(solution.verdict.optimal && made.detour > 0);
        assert_int_equal(solution.moves.count, made.steps);
    }
}

// Between them: the first try and later ones, both ways of laying a body, and a grid so large that
// only a part of it is flooded.
TEST(a_seed_keeps_its_puzzle) {
    static const struct {
        SnakeRecipe recipe;
        uint64_t id;
    } golden[] = {
        {{12, 12, 8, 200000, TAIL_BLOCKS, 1, 0}, 0x98215208e00de129},
        {{8, 9, 6, 700000, TAIL_VACATES, 4294967295, 0}, 0x5d245fef1dd19cc7},
        {{6, 6, 30, 100000, TAIL_BLOCKS, 3, 0}, 0x7b8ae00a1242e646},
        {{9, 9, 1, 300000, TAIL_BLOCKS, 0, 0}, 0x2eb981d598617d30},
        {{1200, 1200, 300, 100000, TAIL_BLOCKS, 7, 0}, 0x9ae43dc73f5f3a84},
    };
    for (size_t at = 0; at < COUNT_OF(golden); at++) {
        assert_int_equal(generate(golden[at].recipe).id, golden[at].id);
    }
}

RUN_TESTS(cmocka_unit_test(steps_and_detour_agree_with_brute_force),
          cmocka_unit_test(every_length_that_leaves_a_cell_free_gives_a_puzzle),
          cmocka_unit_test(long_snakes_agree_with_the_solver),
          cmocka_unit_test(a_seed_keeps_its_puzzle))
