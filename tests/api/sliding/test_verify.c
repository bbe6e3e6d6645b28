#include "tests/support/ask.h"

TEST(the_state_is_ready_for_solve) {
    const cJSON *reply = ask("sliding/verify?moves=R", "123x46758");
    assert_json(reply, "valid", "true");
    assert_json(reply, "solved", "false");
    assert_json(reply, "state", "{'tiles':[[1,2,3],[4,0,6],[7,5,8]]}");
    assert_json(ask("sliding/solve", "%s", printed(json_at(reply, "state"))), "moves", "['D','R']");
}

TEST(the_state_keeps_shape_and_goal) {
    assert_json(ask("sliding/verify?moves=L&rows=2&goal=blank_first", "1x2345"), "state",
                "{'tiles':[[0,1,2],[3,4,5]],'goal':'blank_first'}");
    assert_json(ask("sliding/verify?moves=[]&goal=3x21", "123x"), "state/goal", "[[3,0],[2,1]]");
}

TEST(a_bad_move_is_a_fault) {
    const char *const cases[][2] = {{"'RDRD'", "off_board"},
                                    {"['R','D','R','UL']", "not_allowed"},
                                    {"['R','D','R','>']", "not_allowed"},
                                    {"['R','D','R','zigzag']", "unreadable"}};
    for (int at = 0; at < 4; at++) {
        const cJSON *reply =
            ask("sliding/verify", "{'tiles':'123x46758','moves':%s}", cases[at][0]);
        assert_json(reply, "valid", "false");
        assert_json(reply, "solved", "false");
        assert_json(reply, "fault/index", "3");
        assert_string_equal(string_at(reply, "fault/reason"), cases[at][1]);
    }
    assert_json(ask("sliding/verify?moves=L", "123x46758"), "fault/reason", "'off_board'");
    assert_problem(send_json("sliding/verify", "123x46758"), "missing_field", "/moves", NULL);
}

TEST(a_grade_needs_a_proof) {
    const cJSON *detour = ask("sliding/verify?moves=RLRDR&grade", "123x46758");
    assert_json(detour, "best_steps", "3");
    assert_json(detour, "optimal", "false");
    assert_json(ask("sliding/verify?moves=RDR&grade", "123x46758"), "optimal", "true");
    assert_json(ask("sliding/verify?moves=RLR&grade", "123x46758"), "optimal", "false");
    assert_null(json_at(ask("sliding/verify?moves=L&grade", "21345678x"), "best_steps"));
    const cJSON *cut_short =
        ask("sliding/verify?moves=R&grade&node_limit=100", "0 15 8 3 12 11 7 4 14 10 6 5 9 13 2 1");
    assert_json(cut_short, "valid", "true");
    assert_null(json_at(cut_short, "best_steps"));
}

RUN_TESTS(cmocka_unit_test(the_state_is_ready_for_solve),
          cmocka_unit_test(the_state_keeps_shape_and_goal), cmocka_unit_test(a_bad_move_is_a_fault),
          cmocka_unit_test(a_grade_needs_a_proof))
