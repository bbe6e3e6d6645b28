#include "solver/core/macros.h"
#include "solver/core/rng.h"
#include "solver/core/scanner.h"
#include "solver/core/unicode.h"
#include "solver/grid/step.h"
#include "tests/support/unit.h"

TEST(any_line_end_will_do) {
    Text rest = text_of("a\r\nb\rc\n\nd"), line;
    const char *lines[] = {"a", "b", "c", "", "d"};
    for (size_t index = 0; index < 5; index++) {
        assert_true(text_next_line(&rest, &line) && text_equals(line, text_of(lines[index])));
    }
    assert_false(text_next_line(&rest, &line));
}

TEST(an_integer_may_be_printed_as_a_float) {
    int64_t value = 0;
    assert_true(text_to_int(text_of("-5.00"), &value) && value == -5);
    assert_true(text_to_int(text_of("1.500000000000000000e+01"), &value) && value == 15);
    assert_true(text_to_int(text_of("2E+03"), &value) && value == 2000);
    const char *wrong[] = {
        "1.55e+01",           "1e+18", "1e+", "1E1", "", "-", "5.", "5.01", "5 ", "0x5",
        "1234567890123456789"};
    for (size_t index = 0; index < COUNT_OF(wrong); index++) {
        assert_false(text_to_int(text_of(wrong[index]), &value));
    }
}

TEST(a_quote_is_short_valid_text) {
    assert_string_equal(text_quote(text_of("a\n\xff")).string, "'a\\x0a\\xff'");
    Quoted quoted = text_quote(text_of("迷宫迷宫迷宫迷宫迷宫迷宫迷宫迷宫迷宫迷宫迷宫迷宫"));
    assert_int_equal(utf8_valid_size(text_of(quoted.string)), strlen(quoted.string));
    assert_non_null(strstr(quoted.string, "...'"));
}

TEST(every_character_survives_utf8) {
    for (uint32_t code = 1; code <= 0x10ffff; code += code == 0xd7ff ? 0x801 : 1) {
        char bytes[4];
        uint32_t read = 0;
        size_t size = utf8_encode(code, bytes);
        assert_true(utf8_decode((Text){bytes, size}, &read) == size && read == code);
    }
}

TEST(a_scanner_names_the_line) {
    Context context;
    context_init(&context);
    Scanner scanner = scanner_of(text_of("3\r\n\r\nfour"));
    int value = 0;
    assert_true(scanner_int(&context, &scanner, "a count", 0, 9, &value) && value == 3);
    assert_false(scanner_int(&context, &scanner, "a row", 0, 9, &value));
    assert_non_null(strstr(context.error.detail, "Line 3 has 'four' for a row"));
}

static void assert_steps(const char *text, bool diagonals, const char *wanted,
                         const char *unreadable) {
    Context context;
    context_init(&context);
    GivenSteps given;
    assert_true(steps_parse(&context, text_of(text), diagonals, &given));
    Text rest = text_of(wanted), name;
    for (size_t at = 0; at < given.steps.count; at++) {
        assert_true(text_next_token(&rest, "", &name) &&
                    text_is(name, step_name(given.steps.items[at])));
    }
    assert_int_equal(rest.size, 0);
    assert_string_equal(given.unreadable.string, unreadable);
    context_free(&context);
}

TEST(a_token_is_one_step_only_where_it_is_a_word_or_diagonals_are_allowed) {
    assert_steps("RDR", false, "R D R", "");
    assert_steps("up, Left; DR se", false, "U L D R D R", "");
    assert_steps("up DR south-west >", true, "U DR DL >", "");
    assert_steps("R RDR", true, "R", "'RDR'");
    assert_steps("RDxR", false, "", "'RDxR'");
}

// Every generator's puzzles rest on these values.
TEST(the_random_stream_is_pinned) {
    Rng published = {1234567}; // SplitMix64's usual test vector
    assert_true(rng_next(&published) == 6457827717110365317U);
    Rng seeded = rng_from(0);
    assert_true(seeded.state == 0xe220a8397b1dcdafU);
}

RUN_TESTS(cmocka_unit_test(any_line_end_will_do),
          cmocka_unit_test(an_integer_may_be_printed_as_a_float),
          cmocka_unit_test(a_quote_is_short_valid_text),
          cmocka_unit_test(every_character_survives_utf8),
          cmocka_unit_test(a_scanner_names_the_line),
          cmocka_unit_test(a_token_is_one_step_only_where_it_is_a_word_or_diagonals_are_allowed),
          cmocka_unit_test(the_random_stream_is_pinned))
