#include "tests/support/ask.h"

#include "solver/core/macros.h"

TEST(the_default_is_moving_pegs) {
    const cJSON *reply = ask("pegs/solve", "{'hole': 5}");
    assert_json(reply, "moves",
                "[[12,5],[3,8],[15,12],[6,13],[7,9],[1,7],[10,8],[7,9],[11,14],[14,5]]");
    assert_json(reply, "steps", "10");
    assert_json(reply, "sweeps", "9");
    assert_json(reply, "optimal", "true");
    assert_null(json_at(reply, "states"));
}

TEST(each_board_has_its_own_defaults) {
    static const char *const cases[][2] = {
        {"'board': 'English'", "17"},
        {"'board': 'english', 'hole': 3", "3"},
        {"'board': 'english', 'pegs': [1, 2]", "'anywhere'"},
        {"'board': 'triangle5', 'hole': 3", "'anywhere'"},
        {"'board': 'wiegleb', 'hole': 45, 'finish': 'START'", "45"},
        {"'pegs': '1,2', 'finish': '4'", "4"},
        {"'layout': ['oo.o'], 'finish': 'start'", "3"},
        {"'layout': ['oo.o'], 'hole': 1", "'anywhere'"}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        const cJSON *reply = ask("pegs/verify", "{%s, 'moves': []}", cases[at][0]);
        assert_json(reply, "state/finish", cases[at][1]);
    }
}

TEST(include_picks_the_parts) {
    const cJSON *reply = ask("pegs/solve?include=states", "['oo.o.']");
    assert_json(reply, "states", "[[1,2,4],[3,4],[2]]");
    assert_null(json_at(reply, "moves"));
}

TEST(one_peg_is_won_or_lost_already) {
    const cJSON *reply = ask("pegs/solve?minimize=sweeps", "['o']");
    assert_json(reply, "moves", "[]");
    assert_json(reply, "optimal", "true");
    assert_json(ask("pegs/count", "['o']"), "count", "'1'");
    assert_json(ask("pegs/count", "['o.']"), "count", "'1'");
    assert_json(ask("pegs/solve?finish=2", "['o...']"), "reason", "'position_class'");
    assert_json(ask("pegs/solve?finish=4", "['o...']"), "reason", "'exhausted'");
    assert_json(ask("pegs/count?finish=4", "['o...']"), "count", "'0'");
    assert_json(ask("pegs/count?jumps=long", "['ooo']"), "reason", "'exhausted'");
}

TEST(a_layout_reads_the_same_however_it_is_written) {
    static const char *const forms[] = {" o\n o\n..o\n",
                                        "\xef\xbb\xbf\r\n O\r\n O  \r\n..O\r\n\r\n",
                                        "  o\r  o\r. . o",
                                        "     o\n     o\n   . . o",
                                        "\to\n\to\n       ..o",
                                        "\xc2\xa0o\n o\n..o",
                                        "[\" o\", \" o\", \"..o\"]"};
    for (size_t at = 0; at < COUNT_OF(forms); at++) {
        Answer answer = send_bytes("pegs/solve", text_of(forms[at]));
        assert_json(answer.json, "moves", "[[1,4],[5,3]]");
    }
}

TEST(a_triangle_may_stand_on_its_point) {
    const char *target = "pegs/count?lattice=triangle";
    assert_json(ask(target, "ooooo\noooo\nooo\noo\n."), "count", "'29760'");
    assert_json(ask(target, "   o\n o  o\no.o\no o oo\n  ooooo"), "count", "'1550'");
}

TEST(a_limit_is_no_verdict) {
    const cJSON *reply = ask("pegs/solve", "{'board': 'english', 'node_limit': 10}");
    assert_json(reply, "reason", "'node_limit'");
    assert_json(reply, "lower_bound", "31");
    reply = ask("pegs/solve", "{'board': 'english', 'minimize': 'sweeps', 'node_limit': 3000}");
    assert_json(reply, "optimal", "false");
    assert_json(reply, "stopped_by", "'node_limit'");
    assert_in_range(number_at(reply, "lower_bound"), 15, 18);
    reply = ask("pegs/count", "{'board': 'english', 'node_limit': 1000}");
    assert_json(reply, "status", "'gave_up'");
    assert_null(json_at(reply, "count"));
}

TEST(bad_puzzles_are_refused_with_their_place) {
    static const char *const cases[][4] = {
        {"{}", "missing_field", "/hole", "empty hole"},
        {"{'hole': 16}", "invalid_field", "/hole", "1 to 15"},
        {"{'board': 'french'}", "invalid_field", "/board", "european"},
        {"{'hole': 1, 'pegs': [2]}", "conflicting_fields", "/pegs", NULL},
        {"{'pegs': []}", "invalid_puzzle", "/pegs", "without a peg"},
        {"{'pegs': [1, 2, 1]}", "invalid_puzzle", "/pegs/2", "again"},
        {"{'pegs': [1, null]}", "invalid_field", "/pegs/1", NULL},
        {"{'pegs': [1, 2], 'finish': 'start'}", "unsuitable_option", "/finish", "13"},
        {"{'hole': 1, 'finish': 0}", "invalid_field", "/finish", "anywhere"},
        {"{'hole': 1, 'lattice': 'square'}", "conflicting_fields", "/lattice", NULL},
        {"{'board': 'english', 'layout': 'oo.'}", "conflicting_fields", "/layout", NULL},
        {"{'layout': ['oo.', 'ox']}", "invalid_puzzle", "/layout/1", "line 2, column 2"},
        {"{'layout': ['oo.', 5]}", "invalid_field", "/layout/1", NULL},
        {"{'layout': 5}", "invalid_field", "/layout", NULL},
        {"{'layout': ' '}", "invalid_puzzle", "/layout", "no holes"},
        {"{'layout': '...'}", "invalid_puzzle", "/layout", "without a peg"},
        {"{'layout': ['o', 'oo', '.'], 'lattice': 'triangle'}", "invalid_puzzle", "/layout",
         "Line 3"},
        {"{'layout': ['o', '', 'o.'], 'lattice': 'triangle'}", "invalid_puzzle", "/layout",
         "Line 2"}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        assert_problem(send_json("pegs/solve", "%s", cases[at][0]), cases[at][1], cases[at][2],
                       cases[at][3]);
    }
    assert_problem(send_json("pegs/solve", "['oo%300s.']", ""), "too_large", "/layout", "256");
}

TEST(a_board_has_at_most_64_holes) {
    char row[66] = {0};
    memset(row, '.', 64);
    row[62] = row[63] = 'o';
    assert_json(ask("pegs/solve", "['%s']", row), "moves", "[[64,62]]");
    assert_json(ask("pegs/count?jumps=long", "['%s']", row), "count", "'1'");
    row[64] = '.';
    assert_problem(send_json("pegs/solve", "['%s']", row), "too_large", "/layout/0", "64");
}

TEST(the_judge_answers_each_case) {
    const char *five = "10\n12 5 3 8 15 12 6 13 7 9 1 7 10 8 7 9 11 14 14 5\n";
    Text output = send_json("pegs/judge", "2\r\n5\r\n5\r\n").body;
    assert_int_equal(output.size, 2 * strlen(five));
    assert_string_equal(output.data + strlen(five), five);
    assert_int_equal(send_json("pegs/judge", "0").body.size, 0);
    assert_problem(send_json("pegs/judge", "2 5 16"), "invalid_puzzle", "/input", "Case 2");
    assert_problem(send_json("pegs/judge", "2 5"), "invalid_puzzle", "/input", "Case 2");
    assert_problem(send_json("pegs/judge", "1 5 5"), "invalid_puzzle", "/input", "last case");
    assert_problem(send_json("pegs/judge?node_limit=5", "1 5"), "node_limit", NULL, "Case 1");
}

RUN_TESTS(
    cmocka_unit_test(the_default_is_moving_pegs), cmocka_unit_test(each_board_has_its_own_defaults),
    cmocka_unit_test(include_picks_the_parts), cmocka_unit_test(one_peg_is_won_or_lost_already),
    cmocka_unit_test(a_layout_reads_the_same_however_it_is_written),
    cmocka_unit_test(a_triangle_may_stand_on_its_point), cmocka_unit_test(a_limit_is_no_verdict),
    cmocka_unit_test(bad_puzzles_are_refused_with_their_place),
    cmocka_unit_test(a_board_has_at_most_64_holes), cmocka_unit_test(the_judge_answers_each_case))
