#include "solver/core/macros.h"
#include "tests/support/ask.h"

#define SQUARE "'rows':2,'cols':2,'body':[[0,1],[1,1],[1,0],[0,0]]"
#define CORNER "'rows':4,'cols':4,'walls':[[1,2]],'body':[[2,2],[2,3],[3,3]]"

TEST(the_goal_must_come_free_too) {
    const cJSON *reply =
        ask("snake/solve?include=moves,path,states", "{'rows':2,'cols':2,'body':[[0,1],[0,0]]}");
    assert_json(reply, "steps", "3");
    assert_json(reply, "optimal", "true");
    assert_json(reply, "moves", "['D','L','U']");
    assert_json(reply, "path", "[[0,1],[1,1],[1,0],[0,0]]");
    assert_json(reply, "states", "[[[0,1],[0,0]],[[1,1],[0,1]],[[1,0],[1,1]],[[0,0],[1,0]]]");
}

TEST(a_tail_that_vacates_may_be_entered_unless_it_is_the_neck) {
    assert_json(ask("snake/solve", "{" SQUARE "}"), "reason", "'trapped'");
    assert_json(ask("snake/solve?tail=VACATES", "{" SQUARE "}"), "moves", "['L']");
    assert_json(ask("snake/solve?tail=vacates", "{'rows':1,'cols':3,'body':[[0,1],[0,0]]}"),
                "reason", "'trapped'");
}

TEST(the_goal_is_the_field_or_the_mark_or_the_corner) {
    assert_json(ask("snake/solve", "{'grid':['...G'],'body':[[0,1]]}"), "steps", "2");
    assert_json(ask("snake/solve?goal=0,2", "{'grid':['G..G'],'body':[[0,1]]}"), "steps", "1");
    assert_json(ask("snake/solve", "{'grid':['....'],'body':[[0,0]]}"), "moves", "[]");
    assert_json(ask("snake/solve", "{'grid':['#...'],'body':[[0,1]]}"), "reason", "'goal_blocked'");
    assert_json(ask("snake/solve", "{'grid':['.#..'],'body':[[0,3],[0,2]]}"), "reason",
                "'disconnected'");
    assert_problem(send_json("snake/solve", "{'grid':['G..G'],'body':[[0,1]]}"), "missing_field",
                   "/goal", "2 goals");
}

TEST(a_limit_gives_up_with_a_lower_bound) {
    const cJSON *reply = ask("snake/solve?node_limit=2", "{'rows':9,'cols':9,'body':[[8,8]]}");
    assert_json(reply, "reason", "'node_limit'");
    assert_json(reply, "lower_bound", "16");
}

TEST(a_bad_body_is_refused_at_its_place) {
    static const char *const cases[][4] = {
        {"null", "missing_field", "/body", "head first"},
        {"[]", "invalid_field", "/body", "empty"},
        {"[[1,1],[2,2]]", "invalid_puzzle", "/body/1", "[2, 2] is not beside"},
        {"[[0,3],[1,0]]", "invalid_puzzle", "/body/1", "[1, 0] is not beside"},
        {"[[1,1],[1,2],[1,1]]", "invalid_puzzle", "/body/2", "[1, 1] comes twice"},
        {"[[3,0]]", "invalid_puzzle", "/body/0", "[3, 0] is a wall"},
        {"[[3,3],[3,4]]", "invalid_field", "/body/1", "outside"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        assert_problem(
            send_json("snake/solve", "{'rows':4,'cols':4,'walls':[[3,0]],'body':%s}", cases[at][0]),
            cases[at][1], cases[at][2], cases[at][3]);
    }
}

TEST(verify_names_the_first_bad_move) {
    static const char *const cases[][3] = {
        {"'U'", "0", "'wall'"},           {"'LR'", "1", "'body'"},
        {"'R'", "0", "'body'"},           {"'DD'", "1", "'outside'"},
        {"['UL']", "0", "'not_allowed'"}, {"'left, jump'", "1", "'unreadable'"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        const cJSON *reply = ask("snake/verify", "{" CORNER ",'moves':%s}", cases[at][0]);
        assert_json(reply, "valid", "false");
        assert_json(reply, "fault/index", cases[at][1]);
        assert_json(reply, "fault/reason", cases[at][2]);
    }
}

TEST(verify_grades_and_its_state_can_be_solved) {
    const cJSON *reply = ask("snake/verify?grade=true", "{" CORNER ",'moves':'LLUU'}");
    assert_json(reply, "optimal", "true");
    reply = ask("snake/verify?grade=true", "{" CORNER ",'moves':'DLLUUU'}");
    assert_json(reply, "solved", "true");
    assert_json(reply, "best_steps", "4");
    assert_json(reply, "optimal", "false");
    reply = ask("snake/verify?grade=true&node_limit=1", "{" CORNER ",'moves':'LLUU'}");
    assert_null(json_at(reply, "best_steps"));

    reply = ask("snake/verify?tail=vacates", "{" CORNER ",'moves':'L'}");
    assert_json(reply, "state",
                "{'grid':['....','..#.','....','....'],'body':[[2,1],[2,2],[2,3]],'goal':[0,0],"
                "'tail':'vacates'}");
    assert_json(ask("snake/solve", "%s", printed(json_at(reply, "state"))), "steps", "3");
}

TEST(what_generate_makes_can_be_solved) {
    const cJSON *made = ask("snake/generate?seed=9&tail=vacates&length=20", "{}");
    assert_json(made, "tail", "'vacates'");
    assert_true(number_at(made, "about/detour") > 0);
    assert_int_equal(number_at(ask("snake/solve", "%s", printed(made)), "steps"),
                     number_at(made, "about/steps"));
    assert_problem(send_json("snake/generate?rows=2&cols=3&length=6", "{}"), "invalid_field",
                   "/length", "no room");
}

static Answer judge(const char *target, const char *input) {
    return send_bytes(target, text_of(input));
}

TEST(the_judge_answers_each_case) {
    Answer answer = judge("snake/judge", "2 2 2\r\n1 2\r\n1 1\r\n0\r\n\r\n"
                                         "1 3 2\n1 3\n1 2\n0\n"
                                         "2 2 1\n2 2\n1\n1 1\n"
                                         "1 1 1\n1 1\n0\n"
                                         "0 0 0\nwhat follows is not read");
    assert_string_equal(answer.body.data, "Case 1: 3\nCase 2: -1\nCase 3: -1\nCase 4: 0\n");
    assert_string_equal(judge("snake/judge", "1 2 1 1 2 0").body.data, "Case 1: 1\n");
    assert_int_equal(judge("snake/judge", "0 0 0").status, 200);
}

TEST(the_judge_never_guesses) {
    assert_problem(judge("snake/judge", "1 2 1 1 2 0\n4 4 2\n2 2\n"), "invalid_puzzle", NULL,
                   "Case 2: The input ends");
    assert_problem(judge("snake/judge", "2 2 1\n2 2\n1\n2 2\n"), "invalid_puzzle", NULL,
                   "Case 1: The body's cell [2, 2] is a wall");
    assert_problem(judge("snake/judge", "2 2 1\n3 1\n0\n"), "invalid_puzzle", NULL, "Line 2");
    assert_problem(judge("snake/judge", "0 4 2"), "invalid_puzzle", NULL, "0 0 0");
    assert_problem(judge("snake/judge?node_limit=3", "9 9 1 9 9 0"), "node_limit", NULL, "Case 1");
}

RUN_TESTS(cmocka_unit_test(the_goal_must_come_free_too),
          cmocka_unit_test(a_tail_that_vacates_may_be_entered_unless_it_is_the_neck),
          cmocka_unit_test(the_goal_is_the_field_or_the_mark_or_the_corner),
          cmocka_unit_test(a_limit_gives_up_with_a_lower_bound),
          cmocka_unit_test(a_bad_body_is_refused_at_its_place),
          cmocka_unit_test(verify_names_the_first_bad_move),
          cmocka_unit_test(verify_grades_and_its_state_can_be_solved),
          cmocka_unit_test(what_generate_makes_can_be_solved),
          cmocka_unit_test(the_judge_answers_each_case), cmocka_unit_test(the_judge_never_guesses))
