#include "solver/sliding/tables.h"
#include "tests/support/ask.h"

TEST(the_classic_example_takes_three_moves) {
    test_service()->sliding_tables = sliding_tables_new();
    const cJSON *reply = ask("sliding/solve?include=moves,moved", "1 2 3 x 4 6 7 5 8");
    assert_json(reply, "moves", "['R','D','R']");
    assert_json(reply, "moved", "[4,5,8]");
    assert_json(ask("sliding/solve", "3207/1456"), "steps", "16");
    assert_json(ask("sliding/solve", "087654321"), "steps", "28");
}

RUN_TESTS(cmocka_unit_test(the_classic_example_takes_three_moves))
