#include "solver/core/natural.h"
#include "tests/support/unit.h"

TEST(a_carry_runs_through_every_limb) {
    Context context;
    context_init(&context);
    const uint64_t largest[] = {UINT64_MAX, UINT64_MAX, 0};
    Natural sum = {0};
    assert_true(natural_add(&context, &sum, largest, 3));
    assert_true(natural_add_product(&context, &sum, (Limbs){largest, 2}, (Limbs){largest, 3}));
    // 2^256 - 2^128
    assert_string_equal(
        natural_to_decimal(&context, &sum),
        "115792089237316195423570985008687907852929702298719625575994209400481361428480");
    assert_string_equal(natural_to_decimal(&context, &(Natural){0}), "0");
    context_free(&context);
}

TEST(dividing_undoes_multiplying) {
    Context context;
    context_init(&context);
    Natural factorial = {0};
    assert_true(natural_add(&context, &factorial, &(uint64_t){1}, 1));
    for (uint64_t factor = 2; factor <= 300; factor++) {
        assert_true(natural_multiply(&context, &factorial, &factor, 1));
    }
    for (uint64_t factor = 300; factor > 30; factor--) {
        assert_int_equal(natural_divide(&factorial, factor), 0);
    }
    assert_string_equal(natural_to_decimal(&context, &factorial),
                        "265252859812191058636308480000000");
    context_free(&context);
}

RUN_TESTS(cmocka_unit_test(a_carry_runs_through_every_limb),
          cmocka_unit_test(dividing_undoes_multiplying))
