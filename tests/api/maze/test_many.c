// The operations that give many answers: paths, count, routes and distances.
#include "tests/support/ask.h"

#define RING "'grid': ['...', '.#.', '...']"

TEST(pages_follow_one_another) {
    const cJSON *page = ask("maze/paths?limit=1&include=moves", "{" RING "}");
    assert_json(page, "paths", "[{'steps': 4, 'moves': ['R','R','D','D']}]");
    assert_json(page, "complete", "false");
    page = ask("maze/paths?limit=1&after=RRDD", "{" RING "}");
    assert_json(page, "paths/0/moves", "['D','D','R','R']");
    assert_json(page, "complete", "true");
    page = ask("maze/paths?after=DDRR", "{" RING "}");
    assert_json(page, "status", "'solved'");
    assert_json(page, "paths", "[]");
    assert_json(page, "complete", "true");
}

TEST(after_must_be_a_simple_path) {
    static const char *const cases[][2] = {
        {"RD", "wall"}, {"RR", "do not end"}, {"RLRRDD", "twice"}, {"RRDDLR", "past a goal"}};
    for (int at = 0; at < 4; at++) {
        assert_problem(send_json("maze/paths", "{" RING ", 'after': '%s'}", cases[at][0]),
                       "invalid_field", "/after", cases[at][1]);
    }
}

TEST(a_limit_cuts_a_page_short) {
    const cJSON *page = ask("maze/paths?node_limit=6", "{" RING "}");
    assert_json(page, "status", "'solved'");
    assert_int_equal(cJSON_GetArraySize(json_at(page, "paths")), 1);
    assert_json(page, "complete", "false");
    assert_json(page, "stopped_by", "'node_limit'");
    assert_json(ask("maze/paths?node_limit=2", "{" RING "}"), "status", "'gave_up'");
}

TEST(no_path_is_an_empty_list_and_a_count_of_0) {
    const cJSON *page = ask("maze/paths", "{'grid': ['.#.']}");
    assert_json(page, "reason", "'disconnected'");
    assert_json(page, "paths", "[]");
    assert_json(page, "complete", "true");
    const cJSON *count = ask("maze/count", "{'grid': ['..#']}");
    assert_json(count, "reason", "'goal_blocked'");
    assert_json(count, "count", "'0'");
}

// Without blocking, the search would try every walk through the hall.
TEST(listing_does_not_wander_in_a_dead_end) {
    const cJSON *page = ask("maze/paths?node_limit=200",
                            "{'grid': ['..........', '.#........', '.#........',"
                            " '.#........', '.#........', '.#........'], 'goal': [5,0]}");
    assert_json(page, "paths/0/steps", "5");
    assert_json(page, "complete", "true");
}

TEST(blocks_in_a_row_multiply) {
    enum { RINGS = 130, COLS = 4 * RINGS - 1 };
    char rows[3][COLS + 1] = {{0}};
    for (int col = 0; col < COLS; col++) {
        rows[0][col] = rows[2][col] = "...#"[col % 4];
        rows[1][col] = ".#.."[col % 4];
    }
    assert_json(ask("maze/count", "{'grid': ['%s', '%s', '%s']}", rows[0], rows[1], rows[2]),
                "count", "'1361129467683753853853498429727072845824'");
}

TEST(a_count_out_of_reach_gives_up) {
    const cJSON *reply = ask("maze/count", "{'rows': 40, 'cols': 40}");
    assert_json(reply, "reason", "'memory_limit'");
    assert_null(json_at(reply, "count"));
}

TEST(routes_give_up_one_by_one) {
    const cJSON *reply = ask(
        "maze/routes?node_limit=3&algorithm=bfs",
        "{" RING ", 'queries': [{'start': [0,0], 'goal': [0,0]}, {'start': [0,0], 'goal': [2,2]},"
        " {'start': [0,0], 'goal': [1,1]}]}");
    assert_json(reply, "results/0/path", "[[0,0]]");
    assert_json(reply, "results/0/stats/nodes", "1");
    assert_json(reply, "results/1/reason", "'node_limit'");
    assert_json(reply, "results/2/reason", "'goal_blocked'");
}

TEST(a_bad_query_is_named) {
    assert_problem(send_json("maze/routes", "{" RING "}"), "missing_field", "/queries", NULL);
    assert_problem(send_json("maze/routes", "{" RING ", 'queries': [{'start': [0,0]}]}"),
                   "missing_field", "/queries/0/goal", NULL);
    assert_problem(send_json("maze/routes", "{" RING ", 'queries': [{'strat': [0,0]}]}"),
                   "unknown_field", "/queries/0/strat", "start");
    assert_json(ask("maze/routes", "{'grid': ['#'], 'queries': []}"), "results", "[]");
}

TEST(distances_lead_to_the_nearest_open_goal) {
    assert_json(
        ask("maze/distances", "{'grid': ['....#.'], 'goals': [[0,0], [0,3], [0,3], [0,4]]}"),
        "distances", "[[0, 1, 1, 0, null, null]]");
    assert_json(ask("maze/distances", "{'grid': ['...'], 'costs': [[7, 2, 3]]}"), "distances",
                "[[5, 3, 0]]");
    assert_problem(send_json("maze/distances?node_limit=2", "{" RING "}"), "node_limit", NULL,
                   NULL);
}

RUN_TESTS(cmocka_unit_test(pages_follow_one_another), cmocka_unit_test(after_must_be_a_simple_path),
          cmocka_unit_test(a_limit_cuts_a_page_short),
          cmocka_unit_test(no_path_is_an_empty_list_and_a_count_of_0),
          cmocka_unit_test(listing_does_not_wander_in_a_dead_end),
          cmocka_unit_test(blocks_in_a_row_multiply),
          cmocka_unit_test(a_count_out_of_reach_gives_up),
          cmocka_unit_test(routes_give_up_one_by_one), cmocka_unit_test(a_bad_query_is_named),
          cmocka_unit_test(distances_lead_to_the_nearest_open_goal))
