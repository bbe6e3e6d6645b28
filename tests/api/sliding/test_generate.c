#include "solver/core/macros.h"
#include "tests/support/ask.h"

// A seed keeps its puzzle for good: never change these.
TEST(seeds_are_pinned) {
    const struct {
        const char *fields, *tiles, *id;
    } cases[] = {
        {"'seed':1", "[[6,1,4],[0,2,7],[8,5,3]]", "e94cdcacc0977bb3"},
        {"'seed':2,'steps':20", "[[3,4,5],[8,7,6],[0,2,1]]", "e87347bb33aa3f45"},
        {"'seed':3,'rows':2,'cols':4,'steps':30,'goal':'blank_first'", "[[6,7,4,5],[3,0,2,1]]",
         "5787ce824ea3a5ac"},
        {"'seed':4,'rows':4,'cols':4,'steps':35", "[[9,3,4,8],[5,2,0,11],[10,13,6,12],[1,14,15,7]]",
         "6173cab95e412bbc"},
        {"'seed':4294967295,'rows':3,'cols':6,'node_limit':1",
         "[[2,17,1,6,16,12],[5,11,4,10,15,14],[13,8,3,9,0,7]]", "7cf9f3252d16125d"},
        {"'seed':5,'rows':5,'cols':4,'steps':25",
         "[[1,3,0,4],[5,2,10,8],[13,14,6,12],[18,9,11,16],[17,7,15,19]]", "ce68078e6fba8baa"},
        {"'seed':6,'difficulty':7", "[[5,7,8],[1,0,3],[6,4,2]]", "84553bc8096a3a78"},
        {"'seed':7,'rows':4,'cols':4,'difficulty':4",
         "[[5,1,2,4],[9,6,3,8],[14,13,11,12],[10,15,0,7]]", "b4647c7bb6b98dc9"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        const cJSON *made = ask("sliding/generate", "{%s}", cases[at].fields);
        assert_json(made, "tiles", cases[at].tiles);
        assert_string_equal(string_at(made, "about/id"), cases[at].id);
    }
}

TEST(boards_are_exactly_as_far_as_asked) {
    const struct {
        const char *fields;
        int most;
    } cases[] = {{"'rows':2,'cols':2", 6},
                 {"'rows':2,'cols':4", 36},
                 {"'rows':3", 31},
                 {"'goal':'1238x4765'", 30},
                 {"'rows':4,'cols':4,'goal':'blank_first'", 30},
                 {"'rows':2,'cols':5", 30},
                 {"'rows':20,'cols':20", 25}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        for (int steps = cases[at].most; steps >= 0; steps -= steps > 6 ? 5 : 1) {
            const cJSON *made = ask("sliding/generate", "{%s,'steps':%d,'seed':%d}",
                                    cases[at].fields, steps, steps);
            const cJSON *reply = ask("sliding/solve?mode=optimal", "%s", printed(made));
            assert_int_equal(number_at(made, "about/steps"), steps);
            assert_int_equal(number_at(reply, "steps"), steps);
            assert_json(reply, "optimal", "true");
        }
    }
}

TEST(each_grade_is_farther_than_the_last) {
    const struct {
        const char *fields;
        int grades, least_of_last;
    } cases[] = {{"'rows':3", 10, 28},          {"'goal':'1238x4765'", 10, 28},
                 {"'rows':2", 10, 20},          {"'rows':2,'cols':2", 1, 4},
                 {"'rows':2,'cols':5", 10, 37}, {"'rows':4,'cols':4", 5, 23}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        for (int grade = 1, below = 3, most = 0; grade <= cases[at].grades; grade++, below = most) {
            for (int seed = 0; seed < 4; seed++) {
                const cJSON *made = ask("sliding/generate", "{%s,'difficulty':%d,'seed':%d}",
                                        cases[at].fields, grade, seed);
                int steps = (int)number_at(ask("sliding/solve", "%s", printed(made)), "steps");
                assert_int_equal(number_at(made, "about/steps"), steps);
                assert_int_equal(number_at(made, "about/difficulty"), grade);
                assert_in_range(steps,
                                grade == cases[at].grades ? cases[at].least_of_last : below + 1,
                                grade == 1 ? 6 : 55);
                most = steps > most ? steps : most;
            }
        }
    }
}

// Chi-squared with 11 degrees of freedom passes 31.3 once in a thousand times.
TEST(shuffles_are_uniform) {
    enum { BOARDS = 12, EACH = 100 };
    int counts[256] = {0}, seen = 0;
    for (int seed = 0; seed < BOARDS * EACH; seed++) {
        const cJSON *made = ask("sliding/generate", "{'rows':2,'cols':2,'seed':%d}", seed);
        int board = (int)(number_at(made, "tiles/0/0") * 16 + number_at(made, "tiles/0/1") * 4 +
                          number_at(made, "tiles/1/0"));
        seen += !counts[board]++;
    }
    double chi_squared = 0;
    for (size_t board = 0; board < COUNT_OF(counts); board++) {
        int excess = counts[board] ? counts[board] - EACH : 0;
        chi_squared += (double)(excess * excess) / EACH;
    }
    assert_int_equal(seen, BOARDS);
    assert_true(chi_squared < 31.3);
}

TEST(about_measures_the_board) {
    const cJSON *made = ask("sliding/generate", "{'rows':2,'cols':2,'steps':6}");
    assert_json(made, "tiles", "[[0,3],[2,1]]");
    assert_json(made, "about/misplaced", "3");
    assert_json(made, "about/manhattan", "6");
    assert_json(made, "about/linear_conflicts", "0");
    const cJSON *large = ask("sliding/generate", "{'rows':5,'cols':5,'seed':1}");
    assert_json(large, "about/optimal", "false");
    assert_true(number_at(large, "about/lower_bound") >= number_at(large, "about/manhattan"));
}

TEST(what_is_out_of_range_is_refused) {
    const char *const cases[][4] = {
        {"'steps':32", "invalid_field", "/steps", "0 to 31"},
        {"'steps':-1", "invalid_field", "/steps", "0 to 31"},
        {"'steps':31,'goal':'1238x4765'", "invalid_field", "/steps", "0 to 30"},
        {"'rows':4,'cols':4,'steps':56", "invalid_field", "/steps", "0 to 55"},
        {"'rows':5,'steps':41", "invalid_field", "/steps", "0 to 40"},
        {"'difficulty':11", "invalid_field", "/difficulty", "1 to 10"},
        {"'difficulty':2,'rows':2,'cols':2", "invalid_field", "/difficulty", "6 steps"},
        {"'difficulty':2,'steps':5", "conflicting_fields", NULL, NULL},
        {"'rows':1", "invalid_field", "/rows", "from 2"},
        {"'rows':100,'cols':101", "too_large", "/cols", "10000"},
        {"'rows':4,'cols':4,'steps':50,'node_limit':10", "node_limit", NULL, NULL}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        assert_problem(send_json("sliding/generate", "{%s}", cases[at][0]), cases[at][1],
                       cases[at][2], cases[at][3]);
    }
}

RUN_TESTS(cmocka_unit_test(seeds_are_pinned), cmocka_unit_test(boards_are_exactly_as_far_as_asked),
          cmocka_unit_test(each_grade_is_farther_than_the_last),
          cmocka_unit_test(shuffles_are_uniform), cmocka_unit_test(about_measures_the_board),
          cmocka_unit_test(what_is_out_of_range_is_refused))
