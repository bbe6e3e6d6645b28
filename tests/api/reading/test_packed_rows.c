// Packed rows against cJSON and strtod.
#include "api/request/json_parse.h"
#include "api/request/packed_rows.h"
#include "solver/core/buffer.h"
#include "solver/core/macros.h"
#include "solver/core/rng.h"
#include "tests/support/ask.h"

#include <math.h>

static void check_row(const cJSON *packed, const cJSON *plain) {
    double numbers[16];
    assert_int_equal(packed_row_count(packed), cJSON_GetArraySize(plain));
    bool are_numbers = packed_row_numbers(packed, numbers), should_be = true;
    const double *number = numbers;
    for (const cJSON *item = plain->child; item; item = item->next, number++) {
        should_be &= cJSON_IsNumber(item) || cJSON_IsNull(item);
        assert_true(!are_numbers ||
                    (cJSON_IsNull(item) ? isnan(*number) : *number == item->valuedouble));
    }
    assert_int_equal(are_numbers, should_be);
}

static void write_item(Rng *rng, Buffer *out) {
    static const char *const odd[] = {"null", "true", "\"]\"", "\"\\n\"", "1e2", "-0",  "01",
                                      "1.",   "",     "-",     "1 1",     "[1]", "nul", "1E-400"};
    static const char *const spaces[] = {"", "", " ", "\n\t"};
    buffer_string(out, spaces[rng_below(rng, COUNT_OF(spaces))]);
    if (rng_below(rng, 12) == 0) {
        buffer_string(out, odd[rng_below(rng, COUNT_OF(odd))]);
    } else {
        buffer_format(out, "%.*f", (int)rng_below(rng, 18),
                      rng_below(rng, 1 << 30) / (double)(1 << rng_below(rng, 31)));
    }
    buffer_string(out, rng_below(rng, 8) ? "" : " ");
}

TEST(a_random_matrix_parses_the_same_packed_or_not) {
    test_service();
    Rng rng = rng_from(1);
    int packed_rows = 0, refusals = 0;
    for (int round = 0; round < 3000; round++) {
        char text[2048] = "";
        Buffer out = buffer_over(text, sizeof text - 1);
        for (int row = 0; row < 3; row++) {
            for (uint32_t col = 0, cols = 1 + rng_below(&rng, 6); col < cols; col++) {
                buffer_string(&out, col ? "," : row ? "],[" : "[[");
                write_item(&rng, &out);
            }
        }
        buffer_string(&out, "]]");
        Context one, other;
        context_init(&one);
        context_init(&other);
        json_use_memory_of(&one);
        const cJSON *packed = json_parse_grid(&one, text_of(text)),
                    *plain = json_parse(&other, text_of(text));
        json_use_memory_of(NULL);
        assert_string_equal(one.error.detail, other.error.detail);
        refusals += !plain;
        for (int row = 0; plain && row < 3; row++) {
            if (is_packed_row(cJSON_GetArrayItem(packed, row))) {
                check_row(cJSON_GetArrayItem(packed, row), cJSON_GetArrayItem(plain, row));
                packed_rows++;
            }
        }
        context_free(&one);
        context_free(&other);
    }
    assert_true(packed_rows > 3000 && refusals > 300);
}

TEST(a_fault_in_a_packed_row_has_its_pointer) {
    assert_problem(send_json("maze/solve", "{'grid':[[0,1]],'costs':[[0,1]]}"), "invalid_field",
                   "/costs/0/0", NULL);
    assert_problem(send_json("maze/solve", "{'grid':[[0,1]],'costs':[[1]]}"), "invalid_field",
                   "/costs/0", "1 item");
    assert_problem(send_json("maze/solve", "{'levels':[[[0,1]],[[0,0.5]]]}"), "invalid_field",
                   "/levels/1/0/1", "0.5");
    assert_json(ask("maze/solve", "{'grid':[[0,0],[1,0]],'costs':[[9,2.5],[null,'4']]}"), "cost",
                "6.5");
}

static int restore_limits(void **state) {
    (void)state;
    test_service()->limits = api_default_limits();
    return 0;
}

TEST(walls_and_costs_take_at_most_12_bytes_a_cell) {
    enum { SIDE = 1200 };
    static char body[4 * SIDE * (SIDE + 2) + 100];
    Buffer out = buffer_over(body, sizeof body);
    for (int field = 0; field < 2; field++) {
        buffer_string(&out, field ? "]],\"costs\":" : "{\"grid\":");
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            buffer_string(&out, cell % SIDE ? "," : cell ? "],[" : "[[");
            buffer_char(&out, field ? '2' : '0');
        }
    }
    buffer_string(&out, "]],\"goal\":[-1,0]}");
    test_service()->limits.memory_bytes = (size_t)12 * SIDE * SIDE;
    // The ends are read last, so this refusal shows that all else fitted.
    assert_problem(send_bytes("maze/solve", (Text){body, out.size}), "invalid_field", "/goal",
                   NULL);
}

RUN_TESTS(cmocka_unit_test(a_random_matrix_parses_the_same_packed_or_not),
          cmocka_unit_test(a_fault_in_a_packed_row_has_its_pointer),
          cmocka_unit_test_teardown(walls_and_costs_take_at_most_12_bytes_a_cell, restore_limits))
