#include "tests/api/generate/generated.h"
#include "tests/api/generate/rooms.h"

#define assert_refused(fields, code, pointer, in_detail)                                           \
    assert_problem(send_json("maze/generate", "{%s}", fields), code, pointer, in_detail)

TEST(every_length_that_is_promised) {
    for (int steps = 76; steps <= 600; steps += 4) {
        const Rooms *maze = generate_rooms("'steps':%d,'algorithm':'%s','seed':%d", steps,
                                           ALGORITHMS[steps % PERFECT_ALGORITHM_COUNT], steps);
        assert_perfect(maze, 400);
        assert_int_equal(2 * maze->distances[maze->goal], steps);
    }
}

TEST(steps_with_other_options) {
    for (int seed = 0; seed < 6 * TILING_COUNT; seed++) {
        int least = seed % 3 ? 40 : 3;
        const Rooms *maze = generate_rooms("%s,'steps':[%d,%d],'ends':'%s','seed':%d",
                                           TILINGS[seed % TILING_COUNT], least, least + 1,
                                           seed % 3 == 1 ? "farthest"
                                           : seed % 3    ? "gaps"
                                                         : "random",
                                           seed);
        assert_perfect(maze, maze->reached);
        assert_in_range(maze->distances[maze->goal], least, least + 1);
    }
    for (int algorithm = 0; algorithm < PERFECT_ALGORITHM_COUNT; algorithm++) {
        const Generated *maze = generate(
            "'width':8,'level_count':3,'ends':'gaps','steps':200,'algorithm':'%s','seed':1",
            ALGORITHMS[algorithm]);
        CellCounts counts = generated_counts(maze);
        assert_true(about(maze, "steps") == 200 && counts.loops == 0 &&
                    counts.reached == counts.open);
    }
    // The short way round the hole, whichever way the carved maze took.
    for (int seed = 0; seed < 10; seed++) {
        const Rooms *maze = generate_rooms("'mask':['###','#.#','###'],'width':30,'start':[1,1],'"
                                           "goal':[1,59],'steps':58,'seed':%d",
                                           seed);
        assert_perfect(maze, 800);
        assert_int_equal(maze->distances[maze->goal], 29);
    }
}

TEST(steps_that_cannot_be_had) {
    assert_refused("'steps':10", "unsuitable_option", "/steps", "from 76 to at most 796");
    assert_refused("'steps':[77,79]", "unsuitable_option", "/steps", "by 4");
    assert_refused("'steps':800", "unsuitable_option", "/steps", "796");
    assert_refused("'mask':['###','.#.','.#.'],'goal':[1,5],'steps':8", "unsuitable_option",
                   "/steps", "from 4 to 4");
    assert_refused("'steps':[90,80]", "invalid_field", "/steps/1", "90");
    assert_refused("'steps':[90]", "invalid_field", "/steps", "[least, most]");
    assert_refused("'steps':80,'braid':0.5", "conflicting_fields", "/steps", NULL);
    assert_refused("'steps':80,'difficulty':3", "conflicting_fields", "/steps", NULL);
    assert_refused("'reveal':['#'],'difficulty':3", "conflicting_fields", "/reveal", NULL);
    assert_refused("'steps':80,'algorithm':'noise'", "unsuitable_option", "/steps", "cell by cell");
}

TEST(a_grade_has_its_hard_decisions) {
    static const char *const tilings[] = {"square", "hex", "triangle", "weave"};
    for (int seed = 0; seed < 80; seed++) {
        int grade = 1 + seed % 10;
        const Rooms *maze = generate_rooms(
            "'tiling':'%s','difficulty':%d,'algorithm':'%s','seed':%d", tilings[seed / 20], grade,
            ALGORITHMS[seed % MASK_ALGORITHM_COUNT], seed);
        assert_perfect(maze, 400);
        assert_in_range(rooms_hard_decisions(maze), 4 * (grade - 1), 4 * (grade - 1) + 2);
        assert_int_equal(rooms_about(maze, "hard_decisions"), rooms_hard_decisions(maze));
        assert_int_equal(rooms_about(maze, "difficulty"), grade);
        assert_true(grade > 2 || rooms_about(maze, "max_dead_end_depth") <= 12);
    }
}

TEST(grades_three_apart_never_overlap_at_any_size) {
    for (int side = 6; side <= 12; side += 2) {
        int decisions[11];
        for (int grade = 1; grade <= 10; grade++) {
            decisions[grade] = rooms_hard_decisions(generate_rooms(
                "'width':%d,'difficulty':%d,'ends':'gaps','seed':%d", side, grade, grade));
            assert_true(grade <= 3 || decisions[grade] > decisions[grade - 3]);
        }
    }
    assert_refused("'width':3,'difficulty':10", "unsuitable_option", "/difficulty", "lower grade");
    assert_refused("'difficulty':11", "invalid_field", "/difficulty", "1 to 10");
}

TEST(pieces_are_joined_by_the_shortest_bridges) {
    assert_perfect(generate_rooms("'mask':['#..#.#'],'join':true"), 6);
    assert_perfect(
        generate_rooms("'mask':['#....#','##..##','......','......','#.....'],'join':true"),
        7 + 2 + 2);
    assert_perfect(generate_rooms("'mask':['#..','...','..#'],'join':true,'tiling':'hex'"), 2 + 2);
    assert_perfect(generate_rooms("'mask':['##','#.'],'join':true"), 3);
    CellCounts counts = generated_counts(generate("'mask':['#.#'],'join':true,'level_count':2"));
    assert_true(counts.open == 10 && counts.reached == 10);
    assert_json(send_json("maze/generate", "{'mask':['#.#']}").json, "suggestions/0/fields",
                "{'join':true}");
}

TEST(the_solution_reveals_its_picture) {
    static const char dark[] = ".#.##"
                               "####."
                               "#.###"
                               "###..";
    for (int seed = 0; seed < 2 * PERFECT_ALGORITHM_COUNT; seed++) {
        const Rooms *maze =
            generate_rooms("'reveal':['.#.##','####.','#.###','###..'],'algorithm':'%s','seed':%d",
                           ALGORITHMS[seed / 2], seed);
        assert_perfect(maze, 80);
        assert_true(maze->start == 2 && maze->goal == 3);
        for (int room = 0; room < 80; room++) {
            assert_int_equal(maze->is_on_solution[room],
                             dark[room / 20 * 5 + room % 10 / 2] == '#');
        }
    }
    const Rooms *maze = generate_rooms("'reveal':['#.#'],'join':true,'width':13,'height':5");
    assert_perfect(maze, 65);
    assert_int_equal(maze->distances[maze->goal] + 1, 4 * (8 + 2));
    assert_refused("'reveal':['#.#']", "invalid_puzzle", "/reveal", "pieces");
    assert_refused("'reveal':['#'],'width':1", "unsuitable_option", "/reveal", "2 by 2");
    assert_refused("'reveal':['#'],'ends':'gaps'", "conflicting_fields", "/ends", NULL);
}

RUN_TESTS(cmocka_unit_test(every_length_that_is_promised),
          cmocka_unit_test(steps_with_other_options), cmocka_unit_test(steps_that_cannot_be_had),
          cmocka_unit_test(a_grade_has_its_hard_decisions),
          cmocka_unit_test(grades_three_apart_never_overlap_at_any_size),
          cmocka_unit_test(pieces_are_joined_by_the_shortest_bridges),
          cmocka_unit_test(the_solution_reveals_its_picture))
