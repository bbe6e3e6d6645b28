#include "solver/core/macros.h"
#include "tests/support/ask.h"

#include <stdio.h>

TEST(the_classic_example_takes_three_moves) {
    const cJSON *reply = ask("sliding/solve?include=moves,moved,states", "1 2 3 x 4 6 7 5 8");
    assert_json(reply, "optimal", "true");
    assert_json(reply, "moves", "['R','D','R']");
    assert_json(reply, "moved", "[4,5,8]");
    assert_json(reply, "states/0", "[1,2,3,0,4,6,7,5,8]");
    assert_json(reply, "states/3", "[1,2,3,4,5,6,7,8,0]");
    assert_null(json_at(ask("sliding/solve?include=[]", "123x46758"), "moves"));
}

TEST(every_spelling_is_the_same_board) {
    const char *const bodies[] = {
        "123x46758",
        "123046758\r\n",
        "123 _46 758",
        "123/.46/758",
        "123\n*46\n758\n",
        "1,2,3,null,4,6,7,5,8",
        "\n1\t2\t3\r\n\r\n9\t4\t6\r\n7\t5\t8\r\n\r\n",
        "1;2;3;\rX;4;6;\r7;5;8;",
        "'1','2','3'\n'0','4','6'\n'7','5','8'",
        "| 1 | 2 | 3 |\n| _ | 4 | 6 |\n| 7 | 5 | 8 |",
        "01 02 03 / __ 04 06 / 07 05 08",
        "1.0 2.0 3.0 0.0 4.0 6.0 7.0 5.0 8.0",
        "1\n2\n3\nx\n4\n6\n7\n5\n8\n",
        "[1,2,3,null,4,6,7,5,8]",
        "[1,'2',3.0,'x',4,6,7,5,8]",
        "[[1,2,3],['_',4,6],[7,5,8]]",
        "['123','x46','758']",
        "['1 2 3','x 4 6','7 5 8']",
        "{'tiles':'123x46758','rows':3,'cols':'3','goal':'BLANK_LAST','mode':'Fast'}",
        "{'tiles':'123x46758','goal':[[1,2,3],[4,5,6],[7,8,9]]}",
    };
    for (size_t at = 0; at < COUNT_OF(bodies); at++) {
        assert_json(ask("sliding/solve", "%s", bodies[at]), "moves", "['R','D','R']");
    }
}

TEST(the_shape_comes_from_rows_or_fields) {
    assert_json(ask("sliding/solve", "3207/1456"), "steps", "16");
    assert_json(ask("sliding/solve?rows=2", "32071456"), "steps", "16");
    assert_json(ask("sliding/solve?cols=4", "3 2 0 7 1 4 5 6"), "steps", "16");
    assert_json(ask("sliding/solve", "12\n34\n56\nx7"), "moves", "['R']");
    assert_json(ask("sliding/solve", "['10','11','12','13','14','15','1','2','3','4','5','6','7',"
                                     "'8','9','null']"),
                "status", "'solved'");
}

TEST(parity_is_judged_against_the_goal) {
    assert_json(ask("sliding/solve", "21345678x"), "reason", "'parity'");
    assert_json(ask("sliding/solve?goal=21345678x", "2134567x8"), "moves", "['R']");
    const char *loyd = "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 x";
    assert_json(ask("sliding/solve", "%s", loyd), "reason", "'parity'");
    assert_json(ask("sliding/solve?goal=blank_first&mode=fast", "%s", loyd), "status", "'solved'");
}

TEST(bad_boards_are_refused_with_their_place) {
    const struct {
        const char *body, *code, *pointer, *detail;
    } cases[] = {
        {"{}", "missing_field", "/tiles", "1 2 3 x"},
        {"{'tiles':true}", "invalid_field", "/tiles", "list of rows"},
        {"{'tiles':''}", "invalid_puzzle", "/tiles", "cells is 0"},
        {"[]", "invalid_puzzle", "/tiles", "cells is 0"},
        {"1 2 3 x 4 6 7 5", "invalid_puzzle", "/tiles", "cells is 8"},
        {"1 2 3 x 4 6 7 5 5", "invalid_puzzle", "/tiles", "second tile 5 at [2, 2]"},
        {"1 2 3 x 4 6 7 5 9", "invalid_puzzle", "/tiles", "second blank at [2, 2]"},
        {"1 2 3 x 4 six 7 5 8", "invalid_puzzle", "/tiles", "Item 5, counted from 0, is 'six'"},
        {"12é/3x", "invalid_puzzle", "/tiles", "'é'"},
        {"1 2 3/4 6/7 5 8", "invalid_puzzle", "/tiles", "Row 1"},
        {"[1,2,3,0,4,6,7,5,12]", "invalid_puzzle", "/tiles/8", "tile 12 at [2, 2]"},
        {"[1,2,-3,0]", "invalid_puzzle", "/tiles/2", "-3"},
        {"[1,2,65539,0]", "invalid_puzzle", "/tiles/2", "65539"},
        {"[1,2,3.5,0]", "invalid_field", "/tiles/2", "3.5"},
        {"[[1,2],[2,0]]", "invalid_puzzle", "/tiles/1/0", "second tile 2"},
        {"[[1,2],[3]]", "invalid_puzzle", "/tiles/1", "length of 1"},
        {"[[1,2],3,0]", "invalid_field", "/tiles/1", "a list"},
        {"[[1,2,3,0]]", "invalid_puzzle", "/tiles", "1 by 4"},
        {"['12','3x','']", "invalid_puzzle", "/tiles/2", "''"},
        {"{'tiles':'12/3x','rows':1}", "invalid_field", "/rows", "from 2"},
        {"{'tiles':'123/45x','rows':3}", "conflicting_fields", "/tiles", "3 rows"},
        {"{'tiles':'12345678x','cols':2}", "invalid_puzzle", "/tiles", "2 equal columns"},
        {"{'tiles':'123x','goal':'spiral'}", "invalid_field", "/goal", "blank_first"},
        {"{'tiles':'123x','goal':'12345678x'}", "invalid_puzzle", "/goal", "need 4"},
        {"{'tiles':'123/45x','goal':'12/34/5x'}", "conflicting_fields", "/goal", "2 rows"},
        {"{'tiles':'123x','goal':[1,1,2,0]}", "invalid_puzzle", "/goal/1", "second tile 1"},
        {"{'tiles':'123x','mode':'best'}", "invalid_field", "/mode", "optimal"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        assert_problem(send_json("sliding/solve", "%s", cases[at].body), cases[at].code,
                       cases[at].pointer, cases[at].detail);
    }
}

// A solved board but for the last move.
static Text nearly_solved(int cells) {
    static char text[64000];
    int size = 0;
    for (int tile = 1; tile < cells; tile++) {
        size += sprintf(text + size, tile + 1 < cells ? "%d " : "x %d", tile);
    }
    return (Text){text, (size_t)size};
}

TEST(the_largest_board_has_ten_thousand_cells) {
    assert_json(send_bytes("sliding/solve", nearly_solved(10000)).json, "moves", "['R']");
    assert_json(send_bytes("sliding/solve?rows=2", nearly_solved(10000)).json, "optimal", "true");
    assert_problem(send_bytes("sliding/solve", nearly_solved(10001)), "too_large", "/tiles",
                   "10000");
}

TEST(a_limit_leaves_the_best_so_far) {
    const cJSON *reply =
        ask("sliding/solve?node_limit=5000", "0 15 8 3 12 11 7 4 14 10 6 5 9 13 2 1");
    assert_json(reply, "status", "'solved'");
    assert_json(reply, "optimal", "false");
    assert_json(reply, "stopped_by", "'node_limit'");
    assert_true(number_at(reply, "lower_bound") <= 70 && number_at(reply, "steps") >= 70);
}

TEST(rows_names_its_stages) {
    const cJSON *reply = ask("sliding/solve?mode=rows", "123/x46/758");
    assert_json(reply, "moves", "['R','D','R']");
    assert_json(reply, "stages",
                "[{'title':'Row 1','steps':0},{'title':'Column 1 of the last two "
                "rows','steps':1},{'title':'The last three tiles','steps':2}]");
    assert_json(ask("sliding/solve?mode=rows&goal=blank_first", "1x2/345/678"), "stages/0/title",
                "'Row 3'");
    assert_json(ask("sliding/solve?mode=rows", "21345678x"), "reason", "'parity'");
    assert_null(json_at(ask("sliding/solve", "123x46758"), "stages"));
}

TEST(too_many_states_are_refused) {
    const char *board = printed(ask("sliding/generate?rows=40&cols=40&seed=1&node_limit=1", "{}"));
    Answer answer =
        send_bytes("sliding/solve?include=states&node_limit=1&time_limit_ms=60000", text_of(board));
    assert_problem(answer, "reply_too_large", NULL, "'states'");
}

RUN_TESTS(cmocka_unit_test(the_classic_example_takes_three_moves),
          cmocka_unit_test(every_spelling_is_the_same_board),
          cmocka_unit_test(the_shape_comes_from_rows_or_fields),
          cmocka_unit_test(parity_is_judged_against_the_goal),
          cmocka_unit_test(bad_boards_are_refused_with_their_place),
          cmocka_unit_test(the_largest_board_has_ten_thousand_cells),
          cmocka_unit_test(a_limit_leaves_the_best_so_far), cmocka_unit_test(rows_names_its_stages),
          cmocka_unit_test(too_many_states_are_refused))
