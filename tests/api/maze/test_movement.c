#include "tests/support/ask.h"

#include "solver/core/macros.h"

#define FIELD "'grid': ['...#', '....', '....'], 'start': [0,0], 'goal': [1,2]"
#define GAP "'grid': ['..#.'], 'portals': [{'from': [0,1], 'to': [0,3], 'cost': 2.5}]"

TEST(a_portal_is_in_every_view_of_a_path) {
    const cJSON *reply = ask("maze/solve?include=path,moves,triples,text,corners", "{" GAP "}");
    assert_json(reply, "cost", "3.5");
    assert_json(reply, "moves", "['R','P']");
    assert_json(reply, "path", "[[0,0], [0,1], [0,3]]");
    assert_json(reply, "triples", "[[0,0,1], [0,1,11], [0,3,0]]");
    assert_json(reply, "text", "['**#*']");
    assert_json(reply, "corners", "[[0,0], [0,1], [0,3]]");
}

TEST(a_path_of_cells_may_take_portals_edges_and_hexagons) {
    assert_json(ask("maze/verify", "{" GAP ", 'path': [[0,0], [0,1], [0,3]]}"), "solved", "true");
    assert_json(ask("maze/verify", "{" GAP ", 'moves': 'rp'}"), "solved", "true");
    assert_json(ask("maze/verify?wrap=true", "{" FIELD ", 'path': [[0,0], [2,0], [2,3]]}"), "valid",
                "true");
    assert_json(ask("maze/verify?hex=even_r", "{" FIELD ", 'path': [[0,0], [1,1], [1,2]]}"),
                "solved", "true");
    assert_json(ask("maze/verify?hex=odd_r", "{" FIELD ", 'path': [[0,0], [1,1]]}"), "fault/reason",
                "'not_adjacent'");
    // The cheaper of a step and a portal between the same cells.
    for (int cost = 0; cost <= 2; cost += 2) {
        const cJSON *reply = ask("maze/verify",
                                 "{'grid': ['..'], 'path': [[0,0], [0,1]], 'portals': [{'from': "
                                 "[0,0], 'to': [0,1], 'cost': %d}]}",
                                 cost);
        assert_json(reply, "cost", cost ? "1" : "0");
    }
}

TEST(each_fault_has_its_reason) {
    static const char *const cases[][3] = {
        {"'one_way': [{'cell': [0,1], 'moves': 'D'}]", "R", "'one_way'"},
        {"'doors': [{'cell': [0,2], 'key': [2,0]}]", "R", "'door'"},
        {"'portals': [{'from': [0,0], 'to': [2,2]}]", "P", "'no_portal'"},
        {"'portals': [{'from': [0,1], 'to': [0,3]}]", "P", "'wall'"},
        {"'wrap': false", "P", "'unreadable'"},
        {"'unit_size': 2", "R", "'wall'"},
        {"'unit_size': 2", "U", "'outside'"},
        {"'hex': 'odd_r'", "D", "'not_adjacent'"},
        {"'max_cost': 1.5", "R", "'too_far'"}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        const cJSON *reply =
            ask("maze/verify", "{" FIELD ", %s, 'moves': ['R', '%s']}", cases[at][0], cases[at][1]);
        assert_json(reply, "fault/index", "1");
        assert_json(reply, "fault/reason", cases[at][2]);
    }
    assert_json(ask("maze/verify?unit_size=2", "{" FIELD ", 'moves': 'DD'}"), "fault/reason",
                "'outside'");
}

TEST(the_state_holds_what_is_left) {
    const cJSON *reply = ask(
        "maze/verify", "{" FIELD ", 'moves': 'RD', 'turn_cost': 2, 'max_cost': 20, 'via': [[0,1], "
                       "[2,2]], 'visit': [[1,1], [2,0]], "
                       "'doors': [{'cell': [1,2], 'key': [0,0]}, {'cell': [2,1], 'key': [2,3]}]}");
    assert_json(reply, "state",
                "{'grid': ['...#', '....', '....'], 'start': [1,1], 'goal': [1,2], 'doors': "
                "[{'cell': [2,1], 'key': [2,3]}], "
                "'via': [[2,2]], 'visit': [[2,0]], 'turn_cost': 2, 'facing': 'D', 'max_cost': 16}");
    reply = ask("maze/verify?unit_size=2&facing=L", "{" FIELD ", 'moves': 'D'}");
    assert_json(
        reply, "state",
        "{'grid': ['...#', '....', '....'], 'start': [1,0], 'goal': [1,2], 'unit_size': 2}");
}

TEST(sums_that_differ_by_rounding_are_equal) {
    const char *ring = "'grid': ['...', '.#.', '...'], 'costs': [[1,0.1,0.2], [0.3,1,0.3], "
                       "[0.2,0.1,0.1]], 'fewest_turns': true";
    assert_json(ask("maze/solve?facing=R", "{%s}", ring), "moves", "['R','R','D','D']");
    assert_json(ask("maze/solve?facing=D", "{%s}", ring), "moves", "['D','D','R','R']");
    assert_json(ask("maze/solve?facing=D", "{%s}", ring), "turns", "1");
    const char *hall = "'grid': ['....'], 'costs': [[0.1,0.1,0.1,0.1]]";
    assert_json(ask("maze/solve?max_cost=0.3", "{%s}", hall), "status", "'solved'");
    assert_json(ask("maze/solve?max_cost=0.2999999", "{%s}", hall), "reason", "'too_far'");
}

TEST(terrain_prices_characters_and_numbers) {
    const char *moor = "'grid': ['S~~~G', '.TT..', '.....']";
    assert_json(ask("maze/solve", "{%s, 'terrain': {'~': 3, 'T': null}}", moor), "cost", "8");
    assert_json(ask("maze/solve", "{%s, 'terrain': {'~': 0.5, 'T': null}}", moor), "cost", "2.5");
    assert_json(ask("maze/solve", "{'grid': [[17,230,17], [17,1,17], [17,44,17]], 'terrain': "
                                  "{'230': null, '44': 5}, 'start': [0,0], 'goal': [0,2]}"),
                "cost", "10");
    assert_json(ask("maze/solve", "{'grid': ['S#G'], 'terrain': {'#': 9}}"), "cost", "10");
}

TEST(a_flow_field_and_a_range) {
    const cJSON *reply = ask("maze/distances?include=distances,moves", "{" GAP "}");
    assert_json(reply, "goals", "[[0,3]]");
    assert_json(reply, "distances", "[[3.5, 2.5, null, 0]]");
    assert_json(reply, "moves", "[['R', 'P', null, null]]");
    reply =
        ask("maze/reach",
            "{'levels': [['..'], ['..']], 'stairs': [[0,0,1]], 'start': [0,0,0], 'max_cost': 2}");
    assert_json(reply, "cells", "[[0,0,0], [0,0,1], [1,0,1]]");
    assert_json(reply, "costs", "[0, 1, 2]");
}

TEST(what_cannot_be_honoured_is_refused) {
    static const char *const cases[][3] = {
        {"maze/solve?hex=odd_r&diagonal=always", "", "/diagonal"},
        {"maze/solve?hex=odd_q&unit_size=2", "", "/unit_size"},
        {"maze/solve?unit_size=2&wrap=true", "", "/wrap"},
        {"maze/solve?wrap=true&algorithm=bfs", "", "/algorithm"},
        {"maze/solve?max_cost=9&algorithm=jps", "", "/algorithm"},
        {"maze/solve?turn_cost=1&algorithm=dfs", "", "/algorithm"},
        {"maze/solve?include=smoothed", ", 'via': [[2,0]]", "/include"},
        {"maze/solve", ", 'terrain': {'.': 2}, 'costs': [[1]]", "/terrain"},
        {"maze/distances?include=moves&fewest_turns=true", "", "/fewest_turns"},
        {"maze/count?wrap=true", "", "/wrap"},
        {"maze/paths?hex=odd_r", "", "/hex"}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        assert_problem(send_json(cases[at][0], "{" FIELD "%s}", cases[at][1]), "unsuitable_option",
                       cases[at][2], NULL);
    }
    assert_problem(send_json("maze/solve?wrap=true", "{'rows': 2, 'cols': 5}"), "unsuitable_option",
                   "/wrap", "2 by 5");
    assert_json(ask("maze/count?unit_size=2", "{'rows': 3, 'cols': 3, 'goal': [1,1]}"), "count",
                "'2'");
}

TEST(a_bad_rule_is_named_with_its_place) {
    static const char *const cases[][3] = {
        {"'portals': [{'from': [0,0], 'to': [9,9]}]", "invalid_field", "/portals/0/to"},
        {"'portals': [{'from': [0,0], 'to': [1,1], 'both_ways': true}, {'from': [1,1], 'to': "
         "[2,2]}]",
         "invalid_field", "/portals"},
        {"'portals': [{'from': [0,0], 'too': [1,1]}]", "unknown_field", "/portals/0/too"},
        {"'doors': [{'cell': [0,1]}]", "missing_field", "/doors/0/key"},
        {"'doors': {'cell': [0,1]}", "invalid_field", "/doors"},
        {"'one_way': [{'cell': [0,1], 'moves': ['sideways']}]", "invalid_field",
         "/one_way/0/moves"},
        {"'hex': 'odd_r', 'facing': 'U'", "invalid_field", "/facing"},
        {"'facing': '>'", "invalid_field", "/facing"},
        {"'turn_cost': -1", "invalid_field", "/turn_cost"},
        {"'terrain': {'water': 2}", "invalid_field", "/terrain/water"},
        {"'terrain': {'~': 0}", "invalid_field", "/terrain/~0"}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        assert_problem(send_json("maze/solve", "{" FIELD ", %s}", cases[at][0]), cases[at][1],
                       cases[at][2], NULL);
    }
}

TEST(keys_and_cells_to_visit_are_sixteen_at_most) {
    const char *sixteen = "'rows': 3, 'cols': 8, 'visit': "
                          "[[0,0],[0,1],[0,2],[0,3],[0,4],[0,5],[0,6],[0,7],[1,0],[1,1],[1,2],[1,3]"
                          ",[1,4],[1,5],[1,6],[1,7]]";
    assert_json(ask("maze/solve", "{%s, 'doors': [{'cell': [2,7], 'key': [1,0]}]}", sixteen),
                "cost", "17");
    assert_problem(
        send_json("maze/solve", "{%s, 'doors': [{'cell': [2,7], 'key': [2,0]}]}", sixteen),
        "too_large", "/visit", "16");
}

RUN_TESTS(cmocka_unit_test(a_portal_is_in_every_view_of_a_path),
          cmocka_unit_test(a_path_of_cells_may_take_portals_edges_and_hexagons),
          cmocka_unit_test(each_fault_has_its_reason),
          cmocka_unit_test(the_state_holds_what_is_left),
          cmocka_unit_test(sums_that_differ_by_rounding_are_equal),
          cmocka_unit_test(terrain_prices_characters_and_numbers),
          cmocka_unit_test(a_flow_field_and_a_range),
          cmocka_unit_test(what_cannot_be_honoured_is_refused),
          cmocka_unit_test(a_bad_rule_is_named_with_its_place),
          cmocka_unit_test(keys_and_cells_to_visit_are_sixteen_at_most))
