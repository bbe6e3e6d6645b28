#include "solver/draw/strip.h"
#include "tests/support/unit.h"

TEST(a_short_solution_shows_every_board) {
    for (size_t moves = 0; moves < 100; moves++) {
        Strip strip = strip_choose(moves, 16);
        assert_int_equal(strip.boards, moves + 1);
        for (size_t board = 0; board < strip.boards; board++) {
            assert_int_equal(strip_moves_before(&strip, board), board);
        }
    }
}

TEST(a_long_one_keeps_its_first_and_last) {
    for (size_t moves = 100; moves < 10000000; moves = moves * 3 + 1) {
        for (int cells = 4; cells <= 10000; cells *= 7) {
            Strip strip = strip_choose(moves, cells);
            assert_in_range(strip.boards, 2, 100);
            assert_true(strip.boards * (size_t)cells <= 20000);
            assert_int_equal(strip_moves_before(&strip, 0), 0);
            assert_int_equal(strip_moves_before(&strip, strip.boards - 1), moves);
            for (size_t board = 1; board < strip.boards; board++) {
                assert_true(strip_moves_before(&strip, board) >
                            strip_moves_before(&strip, board - 1));
            }
        }
    }
}

static void check_layout(size_t moves, int width, int height) {
    Context context;
    context_init(&context);
    Scene scene = {.context = &context};
    Strip strip = strip_choose(moves, 4);
    Buffer captions;
    buffer_init(&captions, &context, SIZE_MAX);
    for (size_t board = 0; board < strip.boards; board++) {
        buffer_format(&captions, "%zu. Slide 12 right.\n", board);
    }
    assert_true(strip_begin(&strip, &scene, (Canvas){width, height, 25, 100, 40, 32}, &captions));
    for (size_t board = 0; board < strip.boards; board++) {
        Point corner = strip_corner(&strip, board);
        assert_in_range(corner.x, 0, scene.canvas.width - width);
        assert_in_range(corner.y, 0, scene.canvas.height - height);
        Point before = strip_corner(&strip, board ? board - 1 : 0);
        assert_true(!board || corner.x > before.x + width || corner.y > before.y + height);
    }
    context_free(&context);
}

TEST(boards_lie_apart_and_on_the_canvas) {
    for (size_t moves = 0; moves < 100; moves++) {
        check_layout(moves, 300, 300);
        check_layout(moves, 200, 5000);
        check_layout(moves, 5000, 200);
    }
}

RUN_TESTS(cmocka_unit_test(a_short_solution_shows_every_board),
          cmocka_unit_test(a_long_one_keeps_its_first_and_last),
          cmocka_unit_test(boards_lie_apart_and_on_the_canvas))
