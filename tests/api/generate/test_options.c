#include "tests/api/generate/generated.h"

#define assert_refused(fields, code, pointer, in_detail)                                           \
    assert_problem(send_json("maze/generate", "{%s}", fields), code, pointer, in_detail)

TEST(sizes) {
    assert_int_equal(generate("'seed':1")->size, 41 * 41);
    assert_int_equal(generate("'height':3")->size, 7 * 7);
    const Generated *maze = generate("'rows':8,'cols':12");
    assert_true(maze->rows == 8 && maze->cols == 12 &&
                generated_counts(maze).open == 2 * 3 * 5 - 1);
    assert_refused("'width':0", "invalid_field", "/width", NULL);
    assert_refused("'rows':2,'cols':9", "invalid_field", "/rows", NULL);
    assert_refused("'width':3,'rows':9", "conflicting_fields", "/rows", NULL);
    assert_refused("'width':2500", "too_large", "/width", NULL);
    assert_refused("'level_count':20000", "too_large", "/level_count", NULL);
}

TEST(options_that_do_not_suit_are_refused) {
    assert_refused("'density':0.5", "unsuitable_option", "/density", "noise");
    assert_refused("'symbols':{'wall':'X'}", "unsuitable_option", "/symbols", "mask");
    assert_refused("'algorithm':'noise','decoy_length':3", "unsuitable_option", "/decoy_length",
                   NULL);
    assert_refused("'algorithm':'decoys','level_count':2", "unsuitable_option", "/level_count",
                   NULL);
    assert_refused("'algorithm':'eller','mask':['#']", "unsuitable_option", "/mask", "kruskal");
    assert_refused("'ends':'gaps','start':[1,1]", "conflicting_fields", "/ends", NULL);
    assert_refused("'node_limit':10", "node_limit", NULL, NULL);
}

TEST(braiding_removes_its_share_of_dead_ends) {
    for (int algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
        int dead_ends[5];
        for (int quarters = 0; quarters <= 4; quarters++) {
            dead_ends[quarters] = generated_counts(generate("'algorithm':'%s','braid':%g,'seed':7",
                                                            ALGORITHMS[algorithm], quarters / 4.0))
                                      .dead_ends;
            int wanted = dead_ends[0] - (dead_ends[0] * quarters + 2) / 4;
            int slack = algorithm < PERFECT_ALGORITHM_COUNT ? 0 : dead_ends[0] / 8;
            assert_true(dead_ends[quarters] >= wanted - 1 - slack);
            assert_true(dead_ends[quarters] <= wanted + slack);
        }
    }
}

static int farthest_from(const Generated *maze, int from) {
    const int *distances = generated_distances(maze, from);
    int farthest = 0;
    for (int cell = 0; cell < maze->size; cell++) {
        farthest = distances[cell] > farthest ? distances[cell] : farthest;
    }
    return farthest;
}

TEST(the_farthest_ends) {
    for (int seed = 0; seed < 4 * ALGORITHM_COUNT; seed++) {
        int algorithm = seed / 4, levels = seed % 4 == 1 && algorithm < PERFECT_ALGORITHM_COUNT;
        bool is_braided = seed % 4 == 2;
        const Generated *maze =
            generate("'algorithm':'%s','width':7,'ends':'farthest','level_count':%d,'braid':%g,"
                     "'seed':%d",
                     ALGORITHMS[algorithm], 1 + levels, is_braided / 2.0, seed);
        int steps = about(maze, "steps");
        assert_int_equal(generated_distances(maze, maze->start)[maze->goal], steps);
        assert_int_equal(farthest_from(maze, maze->start), steps);
        assert_int_equal(farthest_from(maze, maze->goal), steps);
        for (int cell = 0; !is_braided && algorithm + 1 < ALGORITHM_COUNT && cell < maze->size;
             cell++) {
            assert_true(!maze->is_open[cell] || farthest_from(maze, cell) <= steps);
        }
    }
}

TEST(gaps_are_found_again_from_the_grid_alone) {
    for (int seed = 0; seed < 4 * ALGORITHM_COUNT; seed++) {
        const Generated *maze =
            generate("'algorithm':'%s','rows':%d,'cols':%d,'ends':'gaps','seed':%d",
                     ALGORITHMS[seed / 4], 3 + seed % 4 * 3, 3 + seed % 3 * 5, seed);
        const cJSON *solved = ask("maze/solve", "%s", printed(json_at(maze->reply, "grid")));
        assert_json(solved, "start", printed(json_at(maze->reply, "start")));
        assert_json(solved, "goal", printed(json_at(maze->reply, "goal")));
        assert_int_equal(number_at(solved, "steps"), about(maze, "steps"));
    }
}

TEST(given_ends_are_rooms_or_in_the_outer_wall) {
    const Generated *maze = generate("'rows':8,'cols':8,'start':[3,0],'goal':[5,7]");
    assert_true(maze->start == 3 * 8 && maze->goal == 5 * 8 + 7);
    assert_int_equal(generated_counts(maze).open, 2 * 9 - 1 + 3);
    assert_json(generate("'width':3,'start':[5,5]")->reply, "goal", "[1,1]");
    assert_json(generate("'width':3,'goal':[3,3]")->reply, "start", "[1,1]");
    maze = generate("'width':3,'level_count':2,'start':[1,3,3],'goal':[0,6,1]");
    assert_int_equal(generated_counts(maze).loops, 0);
    assert_refused("'start':[0,0]", "invalid_field", "/start", "odd row");
    assert_refused("'start':[2,1]", "invalid_field", "/start", "odd row");
    assert_refused("'goal':[41,1]", "invalid_field", "/goal", "outside");
    assert_refused("'start':[1,1],'goal':[1,1]", "invalid_field", "/goal", "different");
}

static void assert_rooms(const Generated *maze, const char *rooms) {
    for (int cell = 0; cell < maze->size; cell++) {
        int row = cell / maze->cols % maze->rows, col = cell % maze->cols;
        if (row % 2 && col % 2) {
            assert_int_equal(maze->is_open[cell],
                             rooms[row / 2 * (maze->cols / 2) + col / 2] == '#');
        }
    }
    assert_int_equal(strlen(rooms), (maze->rows / 2) * (maze->cols / 2));
    CellCounts counts = generated_counts(maze);
    assert_true(counts.reached == counts.open && counts.loops == 0);
}

TEST(a_maze_fills_its_mask) {
    for (int seed = 0; seed < 6 * MASK_ALGORITHM_COUNT; seed++) {
        assert_rooms(generate("'algorithm':'%s','mask':['#..##','#.#.#','#####','.#..#'],"
                              "'level_count':%d,'ends':'%s','seed':%d",
                              ALGORITHMS[seed / 6], 1 + seed % 3, seed % 2 ? "gaps" : "corners",
                              seed),
                     "#..###.#.######.#..#");
    }
    assert_rooms(generate("'mask':['#.','##'],'width':4"), "##..##..########");
    assert_rooms(generate("'mask':['##.#','##..','#.##','.###'],'height':2"), "#.##");
    assert_rooms(generate("'mask':'o-\\noo','symbols':{'wall':'o','open':'-'},'cols':5"), "#.##");
    assert_refused("'mask':['#.','.#']", "invalid_puzzle", "/mask", "[0, 0] to the one at [1, 1]");
    assert_refused("'mask':['..']", "invalid_puzzle", "/mask", "no dark room");
    assert_refused("'mask':['#.','##'],'start':[1,3]", "invalid_field", "/start",
                   "inside the mask");
}

// On a tree of one level, from the distances to both ends alone.
TEST(the_measures_match_a_count_by_cells) {
    static int from_start[MOST_CELLS];
    for (int seed = 0; seed < 3 * (ALGORITHM_COUNT - 1); seed++) {
        const Generated *maze =
            generate("'algorithm':'%s','width':12,'seed':%d,'difficulty':'medium'",
                     ALGORITHMS[seed / 3], seed);
        int pitch = seed / 3 < PERFECT_ALGORITHM_COUNT ? 2 : 1, steps = about(maze, "steps");
        memcpy(from_start, generated_distances(maze, maze->start), sizeof from_start);
        const int *to_goal = generated_distances(maze, maze->goal);
        int decisions = 0, dead_ends = 0, off_path = 0, deepest = 0, searched = 0;
        for (int cell = 0, neighbours[6]; cell < maze->size; cell++) {
            if (maze->is_open[cell] && from_start[cell] % pitch == 0) {
                int depth = (from_start[cell] + to_goal[cell] - steps) / 2 / pitch;
                int exits = generated_neighbours(maze, cell, neighbours) - (cell != maze->start);
                decisions += !depth && cell != maze->goal && exits > 1;
                dead_ends += depth && !exits;
                off_path += depth > 0;
                deepest = depth > deepest ? depth : deepest;
                searched += from_start[cell] < steps;
            }
        }
        assert_int_equal(about(maze, "decisions"), decisions);
        assert_int_equal(about(maze, "dead_ends"), dead_ends);
        assert_int_equal(about(maze, "max_dead_end_depth"), deepest);
        assert_int_equal(about(maze, "rooms_searched"), searched);
        assert_int_equal(about(maze, "effort"), steps + decisions + pitch * searched);
        assert_float_equal(number_at(maze->reply, "about/mean_dead_end_length") * dead_ends,
                           off_path, 0.0051 * dead_ends);
    }
}

TEST(difficulty_rises_for_every_seed) {
    static const char *const difficulties[] = {"easy", "medium", "hard"};
    for (int seed = 0; seed < ALGORITHM_COUNT; seed++) {
        int efforts[3];
        for (int level = 0; level < 3; level++) {
            const Generated *maze =
                generate("'algorithm':'%s','width':12,'seed':%d,'difficulty':'%s'",
                         ALGORITHMS[seed], seed, difficulties[level]);
            generated_counts(maze);
            efforts[level] = about(maze, "effort");
        }
        assert_true(efforts[0] <= efforts[1] && efforts[1] <= efforts[2] &&
                    efforts[0] < efforts[2]);
    }
}

RUN_TESTS(cmocka_unit_test(sizes), cmocka_unit_test(options_that_do_not_suit_are_refused),
          cmocka_unit_test(braiding_removes_its_share_of_dead_ends),
          cmocka_unit_test(the_farthest_ends),
          cmocka_unit_test(gaps_are_found_again_from_the_grid_alone),
          cmocka_unit_test(given_ends_are_rooms_or_in_the_outer_wall),
          cmocka_unit_test(a_maze_fills_its_mask),
          cmocka_unit_test(the_measures_match_a_count_by_cells),
          cmocka_unit_test(difficulty_rises_for_every_seed))
