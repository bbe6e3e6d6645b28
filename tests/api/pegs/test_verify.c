#include "tests/support/ask.h"

#include "solver/core/macros.h"

TEST(each_fault_has_its_reason) {
    static const char *const cases[][2] = {
        {"[1, 3]", "'no_peg'"},          {"[4, 6]", "'occupied'"},
        {"[4, 4]", "'occupied'"},        {"[4, 9]", "'not_in_line'"},
        {"[3, 2]", "'nothing_to_jump'"}, {"[4, 1]", "'nothing_to_jump'"},
        {"[5, 2]", "'too_long'"},        {"[4, 10]", "'no_such_hole'"},
        {"[0, 2]", "'no_such_hole'"},    {"[4]", "'unreadable'"},
        {"[4, 2.5]", "'unreadable'"},    {"null", "'unreadable'"},
        {"'4-2-1'", "'unreadable'"}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        const cJSON *reply = ask(
            "pegs/verify", "{'layout': ['oo.ooo..', '.'], 'moves': [[1, 3], %s]}", cases[at][0]);
        assert_json(reply, "valid", "false");
        assert_json(reply, "fault/index", "1");
        assert_json(reply, "fault/reason", cases[at][1]);
        assert_json(reply, "sweeps", "1");
        assert_json(reply, "state", "{'layout': ['..oooo..', '.'], 'finish': 'anywhere'}");
    }
}

TEST(moves_may_be_text) {
    static const char *const forms[] = {"'1-3, 3-5'", "'1 3 3 5'", "['1->3', ['3', 5.0]]"};
    for (size_t at = 0; at < COUNT_OF(forms); at++) {
        const cJSON *reply = ask("pegs/verify", "{'layout': 'oo.o.', 'moves': %s}", forms[at]);
        assert_json(reply, "solved", "true");
        assert_json(reply, "sweeps", "1");
    }
    const cJSON *reply = ask("pegs/verify", "{'layout': 'oo.o.', 'moves': '1 3 3 5 x'}");
    assert_json(reply, "solved", "false");
    assert_json(reply, "fault/index", "2");
    assert_problem(send_json("pegs/verify", "{'hole': 1}"), "missing_field", "/moves", NULL);
}

TEST(the_state_keeps_the_rules_and_suits_every_operation) {
    const cJSON *reply = ask("pegs/verify", "{'hole': 1, 'jumps': 'single', 'minimize': 'sweeps', "
                                            "'moves': [[4, 1]]}");
    assert_json(reply, "state",
                "{'board': 'moving_pegs', 'pegs': [1,3,5,6,7,8,9,10,11,12,13,14,15], 'finish': 1, "
                "'jumps': 'single', 'minimize': 'sweeps'}");
    assert_json(ask("pegs/count", "%s", printed(json_at(reply, "state"))), "count", "'3408'");
    reply = ask("pegs/verify?lattice=triangle&moves=1-6", "ooo\noo\n.");
    assert_json(
        reply, "state",
        "{'layout': ['. o o', ' . o', '  o'], 'lattice': 'triangle', 'finish': 'anywhere'}");
}

TEST(a_grade_speaks_of_what_is_minimized) {
    const char *request = "{'layout': 'oo.o.', 'grade': true, 'moves': '1-3 4-2'}";
    const cJSON *reply = ask("pegs/verify", "%s", request);
    assert_json(reply, "best_steps", "2");
    assert_json(reply, "optimal", "true");
    reply = ask("pegs/verify?minimize=sweeps&jumps=long", "%s", request);
    assert_json(reply, "best_steps", "2");
    assert_json(reply, "best_sweeps", "1");
    assert_json(reply, "optimal", "false");
    reply = ask("pegs/verify", "{'board': 'english', 'moves': [], 'grade': true, 'node_limit': 5}");
    assert_json(reply, "valid", "true");
    assert_null(json_at(reply, "optimal"));
}

RUN_TESTS(cmocka_unit_test(each_fault_has_its_reason), cmocka_unit_test(moves_may_be_text),
          cmocka_unit_test(the_state_keeps_the_rules_and_suits_every_operation),
          cmocka_unit_test(a_grade_speaks_of_what_is_minimized))
