#include "solver/core/rng.h"
#include "tests/api/generate/generated.h"

#include <stdlib.h>

static CellCounts assert_tree(const Generated *maze) {
    CellCounts counts = generated_counts(maze);
    assert_int_equal(counts.reached, counts.open);
    assert_int_equal(counts.loops, 0);
    return counts;
}

TEST(perfect_mazes_span_their_rooms) {
    static const int sizes[][3] = {{1, 1, 1},  {1, 1, 3},  {1, 9, 1},   {9, 1, 2}, {2, 2, 1},
                                   {64, 5, 1}, {65, 4, 1}, {130, 3, 1}, {11, 9, 4}};
    for (int algorithm = 0; algorithm < PERFECT_ALGORITHM_COUNT; algorithm++) {
        for (int seed = 0; seed < 36; seed++) {
            const int *size = sizes[seed % 9];
            const Generated *maze =
                generate("'algorithm':'%s','width':%d,'height':%d,'level_count':%d,'seed':%d",
                         ALGORITHMS[algorithm], size[0], size[1], size[2], seed);
            int stairs = cJSON_GetArraySize(json_at(maze->reply, "stairs"));
            assert_int_equal(maze->size, (2 * size[0] + 1) * (2 * size[1] + 1) * size[2]);
            assert_int_equal(assert_tree(maze).open, 2 * size[0] * size[1] * size[2] - 1 - stairs);
        }
    }
}

// Dead ends in a hundred rooms, which tell the algorithms apart.
TEST(each_has_its_own_texture) {
    static const int shares[PERFECT_ALGORITHM_COUNT] = {10, 30, 35, 29, 29, 9, 23, 29, 27, 28, 25};
    for (int algorithm = 0; algorithm < PERFECT_ALGORITHM_COUNT; algorithm++) {
        int dead_ends = 0;
        for (int seed = 0; seed < 5; seed++) {
            dead_ends += about(
                generate("'algorithm':'%s','width':40,'seed':%d", ALGORITHMS[algorithm], seed),
                "dead_ends");
        }
        assert_in_range(dead_ends, 80 * (shares[algorithm] - 2), 80 * (shares[algorithm] + 2));
    }
}

// 3 by 2 rooms have 15 spanning trees. With 14 degrees of freedom, chi squared passes 36 once in a
// thousand times.
TEST(the_random_walks_are_uniform) {
    enum { TREES = 15, EACH = 100 };
    for (int algorithm = 3; algorithm <= 4; algorithm++) {
        int counts[128] = {0}, trees = 0, squares = 0;
        for (int seed = 0; seed < TREES * EACH; seed++) {
            const bool *is_open = generate("'algorithm':'%s','width':3,'height':2,'seed':%d",
                                           ALGORITHMS[algorithm], seed)
                                      ->is_open;
            counts[is_open[9] | is_open[11] << 1 | is_open[15] << 2 | is_open[17] << 3 |
                   is_open[19] << 4 | is_open[23] << 5 | is_open[25] << 6]++;
        }
        for (int passages = 0; passages < 128; passages++) {
            trees += counts[passages] > 0;
            squares += counts[passages] ? (counts[passages] - EACH) * (counts[passages] - EACH) : 0;
        }
        assert_int_equal(trees, TREES);
        assert_true(squares < 36 * EACH);
    }
}

static void assert_no_corners_touch(const Generated *maze) {
    for (int cell = 0; cell + maze->cols + 1 < maze->size; cell++) {
        const bool *top = maze->is_open + cell, *bottom = top + maze->cols;
        assert_false((cell + 1) % maze->cols && top[0] == bottom[1] && top[1] == bottom[0] &&
                     top[0] != top[1]);
    }
}

// From a dead end to the junction where its corridor starts.
static int corridor_length(const Generated *maze, int dead_end) {
    int length = 0, neighbours[6];
    for (int cell = dead_end, before = dead_end; generated_neighbours(maze, cell, neighbours) <= 2;
         length++) {
        assert_true(cell != maze->start && cell != maze->goal);
        int next = neighbours[neighbours[0] == before];
        before = cell;
        cell = next;
    }
    return length;
}

TEST(decoys_are_short_and_touch_nothing) {
    Rng rng = rng_from(1);
    for (int seed = 0; seed < 400; seed++) {
        int rows = 1 + (int)rng_below(&rng, 20), cols = 2 + (int)rng_below(&rng, 20);
        int start = (int)rng_below(&rng, rows * cols), longest = 1 + (int)rng_below(&rng, 8);
        int goal = (start + 1 + (int)rng_below(&rng, rows * cols - 1)) % (rows * cols);
        const Generated *maze = generate("'algorithm':'decoys','rows':%d,'cols':%d,'start':[%d,%d],"
                                         "'goal':[%d,%d],'decoy_length':%d,'seed':%d",
                                         rows, cols, start / cols, start % cols, goal / cols,
                                         goal % cols, longest, seed);
        assert_true(maze->start == start && maze->goal == goal);
        assert_tree(maze);
        assert_no_corners_touch(maze);
        for (int cell = 0, neighbours[6]; cell < maze->size; cell++) {
            if (maze->is_open[cell] && cell != start && cell != goal &&
                generated_neighbours(maze, cell, neighbours) == 1) {
                assert_in_range(corridor_length(maze, cell), 1, longest);
            }
        }
    }
}

TEST(decoys_wind_and_fill_the_grid) {
    for (int seed = 0; seed < 20; seed++) {
        const Generated *maze =
            generate("'algorithm':'decoys','rows':40,'cols':50,'seed':%d", seed);
        assert_true(about(maze, "steps") > 39 + 49);
        assert_true(assert_tree(maze).open > maze->size * 45 / 100);
    }
}

TEST(noise_is_solvable_at_any_density) {
    for (int tenths = 0; tenths <= 10; tenths++) {
        const Generated *maze =
            generate("'algorithm':'noise','rows':60,'cols':70,'density':%g,'seed':%d",
                     tenths / 10.0, tenths);
        int walls = maze->size - generated_counts(maze).open;
        assert_true(abs(walls - maze->size * tenths / 10) <= 59 + 70);
        assert_true(about(maze, "steps") >= 59 + 69);
    }
    assert_int_equal(generated_counts(generate("'algorithm':'noise','rows':1")).open, 1);
}

RUN_TESTS(cmocka_unit_test(perfect_mazes_span_their_rooms),
          cmocka_unit_test(each_has_its_own_texture),
          cmocka_unit_test(the_random_walks_are_uniform),
          cmocka_unit_test(decoys_are_short_and_touch_nothing),
          cmocka_unit_test(decoys_wind_and_fill_the_grid),
          cmocka_unit_test(noise_is_solvable_at_any_density))
