// Work that starts only after so many polls that a run for each would take hours: every allocation
// fails in turn, but the polls are sampled.
#include "solver/core/macros.h"
#include "tests/api/faults.h"

enum { SAMPLED_POINTS = 1000 };

TEST(long_searches_may_be_broken_too) {
    const Example examples[] = {
        // Pattern tables that are built during the request.
        {"sliding/solve?time_limit_ms=60000", text_of("x 11 10 9 / 8 7 6 5 / 4 3 1 2")},
        // The beam of the fast mode.
        {"sliding/solve?time_limit_ms=60000&mode=fast", text_of("2 3 4 5 x / 1 7 6 9 8")},
        // Counts that outgrow 64 bits.
        {"maze/count?time_limit_ms=60000&rows=10&cols=10", text_of("{}")},
    };
    for (size_t at = 0; at < COUNT_OF(examples); at++) {
        break_example(&examples[at], (Fault){AT_ALLOCATION, STOP_MEMORY}, EVERY_POINT);
        break_example(&examples[at], (Fault){AT_POLL, STOP_TIME}, SAMPLED_POINTS);
        break_example(&examples[at], (Fault){AT_POLL, STOP_CANCELLED}, SAMPLED_POINTS);
    }
}

RUN_TESTS(cmocka_unit_test(long_searches_may_be_broken_too))
