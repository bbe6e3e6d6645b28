// Each request of tests/api/requests, broken in every way. Each test also stands alone.
#include "api/operations.h"
#include "tests/api/agreement.h"
#include "tests/api/faults.h"

#include <stdlib.h>

// A request's runs take time by the square of its points, so a long one is sampled. The other
// limits and aborts leave by the same paths as the time and the client, so fewer points do for
// them.
enum { MANY_POINTS = 5000, FEW_POINTS = 100 };

static void break_examples(Fault fault, uint64_t most_points) {
    const char *prefix = getenv("CASES");
    Examples examples = examples_read(prefix ? prefix : "");
    uint64_t struck = 0;
    for (size_t at = 0; at < examples.count; at++) {
        struck += break_example(&examples.items[at], fault, most_points);
    }
    assert_true(struck > 0 || prefix);
}

static const Operation *operation_of(const Example *example) {
    return operations_find((Text){example->target, strcspn(example->target, "?")});
}

TEST(every_operation_has_a_request_that_it_answers) {
    Examples examples = examples_read("");
    for (size_t index = 0; index < operations_count(); index++) {
        bool answered = false;
        for (size_t at = 0; at < examples.count && !answered; at++) {
            const Example *example = &examples.items[at];
            answered = operation_of(example) == operations_at(index) &&
                       send_bytes(example->target, example->body).status == 200;
        }
        if (!answered) {
            fail_msg("tests/api/requests lacks a case for %s", operations_at(index)->name);
        }
    }
}

TEST(a_body_may_be_encoded_or_stand_in_a_file) {
    Examples examples = examples_parse(text_of("# A comment\n\na\n@hex 00Ff\n0a\n\n\n"
                                               "b\n@base64\nAP8K\nQQ==\n\nc\n\n"
                                               "d\n@file tests/api/requests/batch.txt\n\n"
                                               "e\n@.@\n...\n"));
    assert_int_equal(examples.count, 5);
    assert_true(text_equals(examples.items[0].body, (Text){"\0\xff\n", 3}));
    assert_true(text_equals(examples.items[1].body, (Text){"\0\xff\nA", 4}));
    assert_int_equal(examples.items[2].body.size, 0);
    assert_string_equal(examples_parse(examples.items[3].body).items[0].target, "batch");
    assert_string_equal(examples.items[4].body.data, "@.@\n...");
}

TEST(only_the_picture_of_a_solution_passes_for_one) {
    Example example = {"sliding/draw?solution=true&cell_size=20", text_of("123x46758")};
    Fault fault = {AT_POLL, STOP_TIME};
    Text whole = send_bytes(example.target, example.body).body;
    Text unsolved = send_bytes("sliding/draw?moves=RD&cell_size=20", example.body).body;
    assert_true(picture_shows_a_solution(&example, fault, whole));
    assert_false(picture_shows_a_solution(&example, fault, (Text){whole.data, whole.size - 1}));
    assert_false(picture_shows_a_solution(&example, fault, unsolved));
}

static bool agrees_when_time_is_up(const char *cut_text) {
    cJSON *cut = cJSON_Parse(cut_text);
    assert_non_null(cut);
    const cJSON *whole = ask("sliding/solve", "123x46758"); // in 3 steps
    bool agrees = reply_agrees(cut, whole, (Interruption){.stop = STOP_TIME});
    cJSON_Delete(cut);
    return agrees;
}

TEST(a_false_claim_or_cause_does_not_pass) {
    assert_true(agrees_when_time_is_up("{\"status\":\"gave_up\",\"reason\":\"time_limit\"}"));
    assert_true(agrees_when_time_is_up("{\"status\":\"solved\",\"steps\":5,\"lower_bound\":3}"));
    assert_false(agrees_when_time_is_up("{\"status\":\"gave_up\",\"reason\":\"memory_limit\"}"));
    assert_false(agrees_when_time_is_up("{\"status\":422,\"code\":\"node_limit\"}"));
    assert_false(agrees_when_time_is_up("{\"status\":\"unsolvable\"}"));
    assert_false(agrees_when_time_is_up("{\"status\":\"solved\",\"steps\":5,\"optimal\":true}"));
    assert_false(agrees_when_time_is_up("{\"status\":\"solved\",\"steps\":5,\"lower_bound\":4}"));
}

TEST(any_allocation_may_fail) {
    break_examples((Fault){AT_ALLOCATION, STOP_MEMORY}, EVERY_POINT);
}

TEST(the_time_may_run_out_at_any_poll) {
    break_examples((Fault){AT_POLL, STOP_TIME}, MANY_POINTS);
}

TEST(the_client_may_leave_at_any_poll) {
    break_examples((Fault){AT_POLL, STOP_CANCELLED}, MANY_POINTS);
}

TEST(the_nodes_may_run_out) {
    break_examples((Fault){AT_NODE, STOP_NODES}, FEW_POINTS);
    break_examples((Fault){AT_POLL, STOP_NODES}, FEW_POINTS);
}

TEST(the_pool_may_be_full) {
    break_examples((Fault){AT_ALLOCATION, STOP_POOL_FULL}, EVERY_POINT);
    break_examples((Fault){AT_POLL, STOP_POOL_FULL}, FEW_POINTS);
}

TEST(a_quick_try_may_be_outgrown) {
    break_examples((Fault){AT_ALLOCATION, STOP_INLINE_BUDGET}, EVERY_POINT);
    break_examples((Fault){AT_POLL, STOP_INLINE_BUDGET}, FEW_POINTS);
}

RUN_TESTS(cmocka_unit_test(every_operation_has_a_request_that_it_answers),
          cmocka_unit_test(a_body_may_be_encoded_or_stand_in_a_file),
          cmocka_unit_test(only_the_picture_of_a_solution_passes_for_one),
          cmocka_unit_test(a_false_claim_or_cause_does_not_pass),
          cmocka_unit_test(any_allocation_may_fail),
          cmocka_unit_test(the_time_may_run_out_at_any_poll),
          cmocka_unit_test(the_client_may_leave_at_any_poll),
          cmocka_unit_test(the_nodes_may_run_out), cmocka_unit_test(the_pool_may_be_full),
          cmocka_unit_test(a_quick_try_may_be_outgrown))
