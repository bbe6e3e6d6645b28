#include "api/reply/json.h"
#include "solver/core/rng.h"
#include "tests/support/unit.h"

#include <math.h>
#include <stdio.h>

static void assert_written_as_by_printf(double value) {
    char written[64] = "", printed[64];
    Buffer out = buffer_over(written, sizeof written - 1);
    json_number(&out, NULL, value);
    snprintf(printed, sizeof printed, "%.12g", value);
    assert_string_equal(written, printed);
}

TEST(a_number_has_twelve_significant_digits) {
    for (int thousandths = -2000; thousandths < 20000; thousandths++) {
        assert_written_as_by_printf(thousandths / 1000.0);
    }
    Rng rng = rng_from(1);
    for (int round = 0; round < 20000; round++) {
        assert_written_as_by_printf((double)(rng_next(&rng) >> (20 + round % 40)) / 100);
        assert_written_as_by_printf((double)(rng_next(&rng) >> (24 + round % 40)) * M_SQRT2);
        assert_written_as_by_printf(pow(10, round % 12) * (1 - (round % 97) * 1e-14));
    }
}

TEST(a_key_that_does_not_fit_is_not_written) {
    char written[16] = "";
    Buffer out = buffer_over(written, sizeof written - 1);
    json_open_object(&out, NULL);
    json_int(&out, "a", 1);
    json_int(&out, "b", 2);
    json_int(&out, "c", 3);
    assert_true(out.failed);
    assert_string_equal(written, "{\"a\":1,\"b\":2");
}

RUN_TESTS(cmocka_unit_test(a_number_has_twelve_significant_digits),
          cmocka_unit_test(a_key_that_does_not_fit_is_not_written))
