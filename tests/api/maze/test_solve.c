#include "tests/support/ask.h"

#include "solver/core/macros.h"

#define RING "'grid': ['...', '.#.', '...']"
#define BRIDGE                                                                                     \
    "'levels': [['.#.'], ['...']], 'stairs': [[0,0,0], [0,0,2]], 'start': [0,0,0], 'goal': "       \
    "[0,0,2]"

TEST(depth_first_goes_clockwise_from_east) {
    const cJSON *reply = ask("maze/solve?algorithm=DFS&include=moves,triples,text,grid,visited",
                             "{'grid': ['...', '..#'], 'goal': [1,0]}");
    assert_json(reply, "moves", "['R','D','L']");
    assert_json(reply, "triples", "[[0,0,1], [0,1,2], [1,1,3], [1,0,0]]");
    assert_json(reply, "text", "['**.', '**#']");
    assert_json(reply, "grid", "['...', '..#']");
    assert_json(reply, "visited", "[[0,0], [0,1], [0,2], [1,1], [1,0]]");
    assert_json(reply, "optimal", "false");
    assert_json(reply, "lower_bound", "1");
    assert_null(json_at(reply, "path"));
    assert_json(ask("maze/solve?algorithm=dfs", "{" RING "}"), "optimal", "true");
}

TEST(every_verdict_names_its_ends) {
    static const char *const cases[][2] = {{"['#..']", "'start_blocked'"},
                                           {"['..#']", "'goal_blocked'"},
                                           {"['.#.']", "'disconnected'"}};
    for (int at = 0; at < 3; at++) {
        const cJSON *reply = ask("maze/solve", "{'grid': %s}", cases[at][0]);
        assert_json(reply, "reason", cases[at][1]);
        assert_json(reply, "start", "[0,0]");
        assert_json(reply, "goal", "[0,2]");
    }
    const cJSON *reply = ask("maze/solve?algorithm=bfs&node_limit=2", "{" RING "}");
    assert_json(reply, "reason", "'node_limit'");
    assert_json(reply, "lower_bound", "4");
    assert_json(reply, "goal", "[2,2]");
}

TEST(the_nearest_goal_is_the_cheapest) {
    const cJSON *reply = ask("maze/solve", "{'grid': ['....'], 'costs': [[5, 9, 1, 0.5]],"
                                           " 'start': [0,1], 'goals': [[0,0], [0,3]]}");
    assert_json(reply, "goal", "[0,3]");
    assert_json(reply, "cost", "1.5");
    assert_json(reply, "steps", "2");
}

TEST(closest_has_its_path_whatever_is_included) {
    const cJSON *reply = ask("maze/solve?closest=true&include=text", "{'grid': ['..#.']}");
    assert_json(reply, "closest", "{'goal': [0,1], 'steps': 1, 'cost': 1, 'path': [[0,0], [0,1]]}");
    assert_json(reply, "text", "['**#.']");
    assert_null(json_at(ask("maze/solve?closest=true", "{'grid': ['#..']}"), "closest"));
}

TEST(levels_give_cells_three_numbers) {
    const cJSON *reply = ask("maze/solve?include=moves,triples,text",
                             "{" BRIDGE ", 'costs': [[[1, null, 2]], [[3, 4, 5]]]}");
    assert_json(reply, "moves", "['>','R','R','<']");
    assert_json(reply, "cost", "14");
    assert_json(reply, "triples", "[[0,0,0,9], [1,0,0,1], [1,0,1,1], [1,0,2,10], [0,0,2,0]]");
    assert_json(reply, "text", "[['*#*'], ['***']]");
    assert_json(ask("maze/distances", "{" BRIDGE "}"), "distances", "[[[4,null,0]], [[3,2,1]]]");
    assert_json(ask("maze/count", "{" BRIDGE "}"), "count", "'1'");
}

TEST(bad_fields_are_refused_with_their_place) {
    static const char *const cases[][3] = {
        {RING ", 'costs': [[1,1,1]]", "invalid_field", "/costs"},
        {RING ", 'costs': [[1,1,1], [1,1], [1,1,1]]", "invalid_field", "/costs/1"},
        {RING ", 'costs': [[1,1,1], [0,0,1], [1,1,1]]", "invalid_field", "/costs/1/0"},
        {RING ", 'costs': [[1,1,1], [1,-1,1], [1,1,1]]", "invalid_field", "/costs/1/1"},
        {RING ", 'diagonal_cost': 0", "invalid_field", "/diagonal_cost"},
        {RING ", 'goals': []", "invalid_field", "/goals"},
        {RING ", 'goal': [0,1], 'goals': [[0,2]]", "conflicting_fields", "/goals"},
        {RING ", 'stairs': [[0,0,0]]", "conflicting_fields", "/stairs"},
        {"'levels': [['.'], ['.']], 'stairs': [[1,0,0]]", "invalid_field", "/stairs/0"},
        {RING ", 'diagonal': 'always', 'algorithm': 'bfs'", "unsuitable_option", "/algorithm"},
        {RING ", 'diagonal': 'always', 'algorithm': 'jps'", "unsuitable_option", "/algorithm"},
        {BRIDGE ", 'algorithm': 'jps'", "unsuitable_option", "/algorithm"}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        assert_problem(send_json("maze/solve", "{%s}", cases[at][0]), cases[at][1], cases[at][2],
                       NULL);
    }
}

TEST(verify_names_the_first_bad_move) {
    static const char *const cases[][3] = {{"'moves': 'RD'", "1", "'wall'"},
                                           {"'moves': 'U'", "0", "'outside'"},
                                           {"'moves': 'RR?D'", "2", "'unreadable'"},
                                           {"'moves': ['R', 'DR']", "1", "'diagonal'"},
                                           {"'moves': '>'", "0", "'no_stairs'"},
                                           {"'moves': 'R', 'start': [1,1]", "0", "'start_blocked'"},
                                           {"'path': [[0,1]]", "0", "'wrong_start'"},
                                           {"'path': [[0,0], [0,1], [2,1]]", "1", "'not_adjacent'"},
                                           {"'path': [[0,0], [0,1], [1,1], 7]", "1", "'wall'"},
                                           {"'path': [[0,0], [0,1], 'x']", "1", "'unreadable'"}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        const cJSON *reply = ask("maze/verify", "{" RING ", %s}", cases[at][0]);
        assert_json(reply, "valid", "false");
        assert_json(reply, "fault/index", cases[at][1]);
        assert_json(reply, "fault/reason", cases[at][2]);
    }
    const cJSON *reply = ask("maze/verify", "{'grid': ['#.'], 'moves': ''}");
    assert_json(reply, "valid", "true");
    assert_json(reply, "solved", "false");
    assert_problem(send_json("maze/verify", "{" RING "}"), "missing_field", "/moves", NULL);
}

TEST(the_state_keeps_every_rule) {
    const cJSON *reply =
        ask("maze/verify", "{" BRIDGE ", 'moves': '> R', 'diagonal': 'always', 'diagonal_cost': 3,"
                           " 'costs': [[[1, 1, 0.1]], [[3, 4, 5]]]}");
    assert_json(reply, "cost", "7");
    assert_json(reply, "state/start", "[1,0,1]");
    assert_json(reply, "state/diagonal", "'always'");
    assert_json(reply, "state/diagonal_cost", "3");
    assert_json(ask("maze/solve", "%s", printed(json_at(reply, "state"))), "cost", "5.1");
}

TEST(the_grade_is_by_cost) {
    const char *maze = "'grid': ['...', '...'], 'goal': [0,2], 'costs': [[1,9,1], [1,1,1]]";
    const cJSON *reply = ask("maze/verify?grade=true&moves=RR", "{%s}", maze);
    assert_json(reply, "solved", "true");
    assert_json(reply, "optimal", "false");
    assert_json(reply, "best_steps", "4");
    assert_json(reply, "best_cost", "4");
    assert_json(ask("maze/verify?grade=true&moves=DRRU", "{%s}", maze), "optimal", "true");
    assert_null(
        json_at(ask("maze/verify?grade=true&moves=RR&node_limit=1", "{%s}", maze), "optimal"));
}

RUN_TESTS(cmocka_unit_test(depth_first_goes_clockwise_from_east),
          cmocka_unit_test(every_verdict_names_its_ends),
          cmocka_unit_test(the_nearest_goal_is_the_cheapest),
          cmocka_unit_test(closest_has_its_path_whatever_is_included),
          cmocka_unit_test(levels_give_cells_three_numbers),
          cmocka_unit_test(bad_fields_are_refused_with_their_place),
          cmocka_unit_test(verify_names_the_first_bad_move),
          cmocka_unit_test(the_state_keeps_every_rule), cmocka_unit_test(the_grade_is_by_cost))
