#include "tests/support/ask.h"

static Answer judge(const char *target, const char *input) {
    return send_bytes(target, text_of(input));
}

TEST(each_line_is_a_case) {
    Answer answer = judge("sliding/judge", "1 2 3 x 4 6 7 5 8\r\n\r\n21345678x\r\n12345678x\r\n"
                                           "3207/1456\r\n[1,2,3,4,5,6,7,8,9,10,11,12,13,0,14,15]");
    assert_string_equal(answer.media_type, "text/plain; charset=utf-8");
    assert_string_equal(answer.body.data, "3\n-1\n0\n16\n2\n");
}

TEST(fields_apply_to_every_case) {
    Answer answer = judge("sliding/judge?rows=2&goal=blank_first", "1x2345\n1234x567");
    assert_string_equal(answer.body.data, "1\n-1\n");
}

TEST(a_case_that_cannot_be_read_or_finished_is_named) {
    assert_problem(judge("sliding/judge", "123x46758\n\n1 2 3"), "invalid_puzzle", "/input",
                   "Case 2, on line 3");
    assert_problem(
        judge("sliding/judge?node_limit=100", "123x46758\n0 15 8 3 12 11 7 4 14 10 6 5 9 13 2 1"),
        "node_limit", NULL, "Case 2");
}

RUN_TESTS(cmocka_unit_test(each_line_is_a_case), cmocka_unit_test(fields_apply_to_every_case),
          cmocka_unit_test(a_case_that_cannot_be_read_or_finished_is_named))
