#include "tests/api/grid/understood.h"

#define assert_fields_read_as(fields, rows)                                                        \
    assert_string_equal(                                                                           \
        rows_in(send_json("maze/solve?start=0,0&goal=0,0&include=grid", "{%s}", fields)), rows)

#define assert_fields_refused(fields, code, pointer, in_detail)                                    \
    assert_problem(send_json("maze/solve", "{%s}", fields), code, pointer, in_detail)

TEST(lists_of_rows) {
    assert_fields_read_as("'grid':[[0,0.0,1],['1','0','G']]", "..#/#..");
    assert_fields_read_as("'grid':[['.',' ','█'],['x','.','.']]", "..#/#..");
    assert_fields_read_as("'grid':['0 0 1\\n','1 0 0\\r\\n']", "..#/#..");
    assert_fields_read_as("'grid':'\\ufeff..#\\n#..'", "..#/#..");
    assert_fields_read_as("'grid':'S.#'", "..#");
    assert_fields_read_as("'grid':['','# #','']", ".../#.#/...");
    assert_fields_read_as("'grid':[' .#',' ..']", "..#/...");
    assert_fields_read_as("'grid':['+-+','| |','+ +']", "###/#.#/#.#");
}

TEST(a_faulty_list_is_refused_at_its_row) {
    assert_fields_refused("'grid':[]", "invalid_field", "/grid", NULL);
    assert_fields_refused("'grid':''", "invalid_puzzle", "/grid", "no rows");
    assert_fields_refused("'grid':['']", "invalid_puzzle", "/grid", "no cells");
    assert_fields_refused("'grid':true", "invalid_field", "/grid", NULL);
    assert_fields_refused("'grid':[0,1]", "invalid_field", "/grid/0", NULL);
    assert_fields_refused("'grid':[[0,0],[0]]", "invalid_field", "/grid/1", "2 cells");
    assert_fields_refused("'grid':[[0],[0,0]]", "invalid_field", "/grid/1", "1 cell,");
    assert_fields_refused("'grid':[[0,0],[0,2]]", "invalid_field", "/grid/1/1", NULL);
    assert_fields_refused("'grid':[[0,true]]", "invalid_field", "/grid/0/1", NULL);
    assert_fields_refused("'grid':[['S','S']]", "invalid_puzzle", "/grid/0/1", "again");
    assert_fields_refused("'grid':['..',[0,0]]", "invalid_field", "/grid/1", NULL);
    assert_fields_refused("'grid':['..','..','']", "invalid_puzzle", "/grid/2", "row 2");
    assert_fields_refused("'grid':['','..','..']", "invalid_puzzle", "/grid/0", "no cells");
    assert_fields_refused("'grid':['..','.?']", "invalid_puzzle", "/grid/1", "row 1, column 1");
    assert_fields_refused("'grid':['Maze','....']", "invalid_puzzle", "/grid/0", NULL);
}

TEST(a_size_and_walls) {
    assert_fields_read_as("'rows':2,'cols':3,'walls':[[0,2],[1,0],[1,0]]", "..#/#..");
    assert_fields_read_as("'rows':3,'cols':4,'border':true", "####/#..#/####");
    assert_fields_refused("", "missing_field", "/grid", NULL);
    assert_fields_refused("'rows':2", "missing_field", "/cols", NULL);
    assert_fields_refused("'rows':2,'cols':2,'walls':[[2,0]]", "invalid_field", "/walls/0", NULL);
    assert_fields_refused("'rows':5001,'cols':5000", "too_large", "/rows", NULL);
    assert_fields_refused("'grid':['..'],'walls':[]", "conflicting_fields", "/walls", NULL);
}

TEST(symbols_replace_the_usual_characters) {
    assert_fields_read_as("'grid':'110\\n011','symbols':{'wall':0,'open':1}", "..#/#..");
    assert_fields_read_as("'grid':'o O X\\nx o O','symbols':{'open':'O'}", "..#/#..");
    assert_fields_read_as("'grid':'ooO\\nOoo','symbols':{'open':'o','wall':'O'}", "..#/#..");
    assert_fields_read_as("'grid':'⬜⬜⬛\\n⬛⬜⬜','symbols':{'open':'⬜','wall':'⬛'}", "..#/#..");
    assert_fields_read_as("'grid':'  *\\n+','symbols':{'wall':'*+'}", "..#/#..");
    assert_fields_read_as("'grid':',,;\\n;,,','symbols':{'open':',','wall':';'}", "..#/#..");
    assert_fields_read_as(
        "'grid':'type x\\nheight 1\\nwidth 3\\nmap\\n.WT','symbols':{'open':'.W'}", "..#");
    const cJSON *reply = ask("maze/solve", "{'grid':[[0,3],[2,1]],'symbols':{'start':2,'goal':3}}");
    assert_json(reply, "moves", "['U','R']");
    assert_fields_refused("'grid':['W#'],'symbols':{'wall':'W'}", "invalid_puzzle", "/grid/0",
                          "'W' for wall");
}

TEST(faulty_symbols_are_refused) {
    assert_fields_refused("'grid':['.'],'symbols':'#'", "invalid_field", "/symbols", NULL);
    assert_fields_refused("'grid':['.'],'symbols':{'wal':'#'}", "unknown_field", "/symbols/wal",
                          "wall");
    assert_fields_refused("'grid':['.'],'symbols':{'wall':1.5}", "invalid_field", "/symbols/wall",
                          NULL);
    assert_fields_refused("'grid':['.'],'symbols':{'wall':[[1]]}", "invalid_field",
                          "/symbols/wall/0", NULL);
    assert_fields_refused("'grid':['.'],'symbols':{'wall':'ab','goal':'b'}", "invalid_field",
                          "/symbols/goal", "share");
}

TEST(levels_in_any_forms_keep_their_marks) {
    const cJSON *reply = ask("maze/solve", "{'levels':[['#.G'],'0,S,1',[[1,0,'G']]],"
                                           "'stairs':[[1,0,1]]}");
    assert_json(reply, "path", "[[1,0,1],[2,0,1],[2,0,2]]");
    assert_fields_refused("'levels':[]", "invalid_field", "/levels", NULL);
    assert_fields_refused("'levels':[['..'],['.']]", "invalid_puzzle", "/levels/1", "same size");
    assert_fields_refused("'levels':[['S.'],['.S']]", "invalid_puzzle", "/levels/1", "[1, 0, 1]");
    assert_fields_refused("'levels':[['..'],['.?']]", "invalid_puzzle", "/levels/1/0", NULL);
}

#define assert_ends(fields, start, goal)                                                           \
    do {                                                                                           \
        const cJSON *solved = ask("maze/solve", "{%s}", fields);                                   \
        assert_json(solved, "start", start);                                                       \
        assert_json(solved, "goal", goal);                                                         \
    } while (0)

TEST(absent_ends_follow_the_first_rule_that_applies) {
    assert_ends("'grid':['.G.','.S.']", "[1,1]", "[0,1]");
    assert_ends("'grid':['.G.','...']", "[0,0]", "[0,1]");
    assert_ends("'grid':['#..','...']", "[0,0]", "[1,2]");
    assert_ends("'grid':['.']", "[0,0]", "[0,0]");
    assert_ends("'grid':['#...#','#...#','#.###']", "[0,2]", "[2,1]");
    assert_ends("'grid':['####','...#','....','####']", "[2,0]", "[2,3]");
    assert_ends("'grid':['##..','#...','...#','####']", "[0,3]", "[2,0]");
    assert_ends("'grid':['#.#.#']", "[0,1]", "[0,3]");
    assert_ends("'grid':['#','.','#','.','#']", "[1,0]", "[3,0]");
    assert_ends("'grid':['####','##.#','#..#','####']", "[1,2]", "[2,2]");
    assert_ends("'grid':['#.#','#.#','#.#'],'start':[1,1]", "[1,1]", "[2,1]");
    assert_ends("'levels':[['..'],['..']]", "[0,0,0]", "[1,0,1]");
    assert_ends("'levels':[['###','#.#','#.#'],['#.#','#.#','###']]", "[0,2,1]", "[1,0,1]");
}

TEST(ends_that_cannot_be_told_are_refused) {
    assert_fields_refused("'grid':['#.#','...','#.#']", "missing_field", "/start", "4 gaps");
    assert_fields_refused("'grid':['#S#','#.#','###']", "missing_field", "/goal", "1 gap,");
    assert_fields_refused("'grid':['##']", "missing_field", "/start", "no open cell");
    assert_fields_refused("'grid':['..'],'start':[0,1]", "missing_field", "/goal", "already");
    assert_fields_refused("'grid':['.S'],'goal':[0,1]", "missing_field", "/start", "already");
    assert_fields_refused("'grid':['.S']", "missing_field", "/goal", "already");
}

RUN_TESTS(cmocka_unit_test(lists_of_rows), cmocka_unit_test(a_faulty_list_is_refused_at_its_row),
          cmocka_unit_test(a_size_and_walls),
          cmocka_unit_test(symbols_replace_the_usual_characters),
          cmocka_unit_test(faulty_symbols_are_refused),
          cmocka_unit_test(levels_in_any_forms_keep_their_marks),
          cmocka_unit_test(absent_ends_follow_the_first_rule_that_applies),
          cmocka_unit_test(ends_that_cannot_be_told_are_refused))
