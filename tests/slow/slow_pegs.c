#include "tests/solver/pegs/oracle.h"
#include "tests/support/ask.h"

TEST(the_central_game_is_counted_within_the_limits) {
    const cJSON *reply = ask("pegs/count", "{'board': 'english', 'time_limit_ms': 60000}");
    assert_json(reply, "count", "'40861647040079968'");
}

RUN_TESTS(cmocka_unit_test(the_central_game_is_counted_within_the_limits))
