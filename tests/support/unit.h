// cmocka, with the headers that it needs first.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

// RUN_TESTS(cmocka_unit_test(one), cmocka_unit_test(other))
#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests_name(__FILE__, tests, NULL, NULL);                           \
    }

// Tells the analyzer that a failed assertion does not return.
#ifdef __clang_analyzer__
#undef assert_true
#undef assert_non_null
#undef fail_msg
#define assert_true(holds) ((holds) ? (void)0 : __builtin_trap())
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define fail_msg(...) (print_error(__VA_ARGS__), __builtin_trap())
#endif
