// The large set holds every partition that the server has, so this builds them all.
#include "server/runtime/tables.h"
#include "solver/core/macros.h"
#include "tests/support/ask.h"

#include <unistd.h>

static const char *const SHAPES[] = {"'rows':4,'cols':4", "'rows':3,'cols':4", "'rows':2,'cols':6",
                                     "'rows':3,'cols':5", "'rows':2,'cols':7", "'rows':2,'cols':8",
                                     "'rows':5,'cols':5"};

static TableKeeper *serve_with(TableSet set) {
    TableKeeper *keeper = tables_start(set, NULL);
    assert_non_null(keeper);
    for (int waits = 0; !tables_are_complete(keeper); waits++) {
        assert_true(waits < 6000);
        usleep(100000);
    }
    test_service()->sliding_tables = tables_sliding(keeper);
    return keeper;
}

// A generated board depends on a chain of exact distances, so any wrong one would show in its id.
TEST(every_set_gives_the_same_distances) {
    enum { SEEDS = 5 };
    const char *ids[COUNT_OF(SHAPES)][SEEDS];
    for (TableSet set = TABLES_SMALL; set <= TABLES_LARGE; set++) {
        TableKeeper *keeper = serve_with(set);
        for (size_t shape = 0; shape < COUNT_OF(SHAPES); shape++) {
            for (int seed = 0; seed < SEEDS; seed++) {
                const cJSON *made =
                    ask("sliding/generate?time_limit_ms=60000", "{%s,'steps':%d,'seed':%d}",
                        SHAPES[shape], shape ? 40 : 55, seed);
                ids[shape][seed] = set ? ids[shape][seed] : string_at(made, "about/id");
                assert_string_equal(string_at(made, "about/id"), ids[shape][seed]);
            }
        }
        tables_stop(keeper);
    }
}

RUN_TESTS(cmocka_unit_test(every_set_gives_the_same_distances))
