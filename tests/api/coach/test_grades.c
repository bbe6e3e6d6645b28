// Graded snakes and peg positions.
#include "tests/support/ask.h"

TEST(a_snakes_detour_rises_with_its_grade) {
    static const int detours[] = {2, 2, 4, 6, 8, 8, 10, 12, 14, 16};
    for (int at = 0; at < 30; at++) {
        const cJSON *puzzle =
            ask("snake/generate", "{'length': 16, 'difficulty': %d, 'seed': %d}", at % 10 + 1, at);
        double steps = number_at(puzzle, "about/steps");
        assert_int_equal(number_at(puzzle, "about/difficulty"), at % 10 + 1);
        assert_int_equal(number_at(ask("snake/solve", "%s", printed(puzzle)), "steps"), steps);
        const cJSON *headless = ask(
            "maze/solve", "{'grid': %s, 'start': %s, 'goal': %s}", printed(json_at(puzzle, "grid")),
            printed(json_at(puzzle, "body/0")), printed(json_at(puzzle, "goal")));
        assert_int_equal(steps - number_at(headless, "steps"), detours[at % 10]);
        assert_int_equal(number_at(puzzle, "about/detour"), detours[at % 10]);
    }
}

TEST(random_wins_fall_with_the_grade_of_pegs) {
    for (int seed = 0; seed < 3; seed++) {
        double easier = 2;
        for (int grade = 1; grade <= 10; grade++) {
            const cJSON *puzzle =
                ask("pegs/generate", "{'board': '%s', 'difficulty': %d, 'seed': %d}",
                    seed ? "english" : "triangle5", grade, seed);
            double rate = number_at(puzzle, "about/random_win_rate");
            assert_true(rate < easier && (grade > 1 || rate >= 0.2) &&
                        (grade < 10 || rate <= 0.01));
            assert_json(ask("pegs/solve", "%s", printed(puzzle)), "status", "'solved'");
            easier = rate;
        }
    }
}

TEST(a_grade_that_cannot_be_had_is_refused) {
    assert_problem(send_json("pegs/generate", "{'peg_count': 1, 'difficulty': 10}"),
                   "unsuitable_option", "/difficulty", "peg_count");
    assert_problem(send_json("snake/generate", "{'length': 1, 'difficulty': 3}"),
                   "unsuitable_option", "/difficulty", "detour");
    assert_problem(send_json("snake/generate", "{'difficulty': 11}"), "invalid_field",
                   "/difficulty", NULL);
}

TEST(a_seed_keeps_its_graded_puzzle) {
    assert_json(ask("snake/generate", "{'difficulty': 8, 'seed': 1}"), "about/id",
                "'98215208e00de129'");
    assert_json(ask("pegs/generate", "{'board': 'english', 'difficulty': 6, 'seed': 1}"),
                "about/id", "'e41d03edecc9fb20'");
}

RUN_TESTS(cmocka_unit_test(a_snakes_detour_rises_with_its_grade),
          cmocka_unit_test(random_wins_fall_with_the_grade_of_pegs),
          cmocka_unit_test(a_grade_that_cannot_be_had_is_refused),
          cmocka_unit_test(a_seed_keeps_its_graded_puzzle))
