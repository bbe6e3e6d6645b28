// The rules that every operation shares, shown on one of them.
#include "tests/support/ask.h"

#include "api/request/json_parse.h"
#include "api/request/time_limit.h"
#include "solver/core/macros.h"

#include <limits.h>
#include <stdio.h>

#define BYTES(literal) ((Text){literal, sizeof(literal) - 1})
static const char SOLVE[] = "sliding/solve";

static void assert_three_steps(Answer answer) {
    assert_int_equal(answer.status, 200);
    assert_json(answer.json, "steps", "3");
}

TEST(a_body_reads_the_same_in_every_encoding) {
    const char *json = "\r\n{\"tiles\": \"123x46758\"}\r\n";
    assert_three_steps(send_json(SOLVE, "\xef\xbb\xbf%s", json));
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        char wide[80] = {0};
        wide[big_endian] = (char)0xff;
        wide[!big_endian] = (char)0xfe;
        for (size_t at = 0; json[at]; at++) {
            wide[2 + 2 * at + (size_t)big_endian] = json[at];
        }
        size_t size = 2 + 2 * strlen(json);
        assert_three_steps(send_bytes(SOLVE, (Text){wide, size}));
        assert_problem(send_bytes(SOLVE, (Text){wide, size + 1}), "malformed_json", NULL, "line 3");
    }
}

TEST(bytes_that_are_no_text_are_named_with_their_place) {
    assert_problem(send_bytes(SOLVE, BYTES("1 2 3\r\n4 \xe9")), "invalid_text", NULL,
                   "0xe9 at line 2, column 3");
    assert_problem(send_bytes(SOLVE, BYTES("123x46758\0junk")), "invalid_text", NULL, "0x00");
    const char *invalid[] = {"\xc0\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x82", "\x80"};
    for (size_t index = 0; index < COUNT_OF(invalid); index++) {
        assert_problem(send_json(SOLVE, "{'about': '%s'}", invalid[index]), "malformed_json", NULL,
                       "column 12");
    }
    assert_problem(send_json("sliding/solve?tiles=\xff", " "), "invalid_text", NULL, "query");
}

TEST(json_is_strict) {
    assert_problem(send_json(SOLVE, "{\n\n'tiles' 1}"), "malformed_json", NULL, "line 3, column 9");
    assert_problem(send_json(SOLVE, "{ tiles: 1}"), "malformed_json", NULL,
                   "column 3, near 'tiles");
    assert_problem(send_json(SOLVE, "{} x"), "malformed_json", NULL, "after its end");
    assert_problem(send_json(SOLVE, "{'tiles': '1\\u00002'}"), "malformed_json", NULL, "u0000");
    assert_problem(send_json(SOLVE, "{'tiles': '1\n2'}"), "malformed_json", NULL, "line end");
    assert_problem(send_json(SOLVE, "{'about': {'a': 1, 'b': 1, 'a': 2}}"), "duplicate_key", NULL,
                   "'a'");
    assert_problem(send_json("sliding/solve?rows=3&rows=3", " "), "duplicate_key", NULL, "'rows'");
    assert_problem(send_json(SOLVE, " \n"), "empty_body", NULL, NULL);
    assert_three_steps(send_json(SOLVE, "{'tiles': '123x46758', 'about': '\\\\u0000 ]]] \\''}"));
    const char *numbers[] = {"03", "3.", "-.5", "3.e0"};
    for (size_t index = 0; index < COUNT_OF(numbers); index++) {
        assert_problem(send_json(SOLVE, "{'rows': %s}", numbers[index]), "malformed_json", NULL,
                       "column 10");
    }
    assert_three_steps(
        send_json(SOLVE, "{'tiles': '123x46758', 'about': [0, -0.50, 1e+05, true]}"));
}

TEST(nesting_stops_at_32) {
    char open[33] = {0}, close[33] = {0};
    memset(open, '[', 32);
    memset(close, ']', 32);
    assert_three_steps(
        send_json(SOLVE, "{'tiles': '123x46758', 'about': %s%s}", open + 1, close + 1));
    assert_problem(send_json(SOLVE, "{'about': %s%s}", open, close), "nesting_too_deep", NULL,
                   NULL);
}

TEST(the_query_wins_and_null_is_absent) {
    const cJSON *reply = ask("sliding/solve?tiles=123x46758&include=MOVED&rows=3.0",
                             "{'tiles': 7, 'goal': null, 'unheard_of': null, 'cols': '3'}");
    assert_json(reply, "moved", "[4, 5, 8]");
    assert_null(json_at(reply, "moves"));
    assert_null(json_at(ask("sliding/solve?tiles=[1,2,3,0]&include=", " "), "moves"));
    assert_json(ask("sliding/verify?grade&moves=RDR", "123x46758"), "optimal", "true");
}

TEST(an_unknown_field_gets_the_nearest_name_and_a_pointer) {
    assert_problem(send_json(SOLVE, "{'gaol': 1}"), "unknown_field", "/gaol", "'goal'");
    assert_problem(send_json(SOLVE, "{'Tiles': 1}"), "unknown_field", "/Tiles", "'tiles'");
    assert_problem(send_json(SOLVE, "{'a/b~\\n': 1}"), "unknown_field", "/a~1b~0\n", NULL);
    char name[6 * 300 + 1];
    for (size_t at = 0; at < 300; at++) {
        snprintf(name + 6 * at, 7, "\\u0001");
    }
    assert_problem(send_json(SOLVE, "{'%s': 1}", name), "unknown_field", NULL, NULL);
}

TEST(an_integer_is_whole_and_in_range) {
    assert_json(ask(SOLVE, "1.0e+00 2.0e+00\n0.0e+00 3.0e+00\n"), "steps", "1");
    const char *wrong[] = {"0", "60001", "1.5", "1e999", "true", "'5x'", "[5]", "4294967301"};
    for (size_t index = 0; index < COUNT_OF(wrong); index++) {
        assert_problem(send_json(SOLVE, "{'time_limit_ms': %s}", wrong[index]), "invalid_field",
                       "/time_limit_ms", "from 1 to 60000");
    }
}

TEST(the_time_limit_is_found_before_parsing) {
    static const struct {
        const char *target, *body;
        int limit;
    } cases[] = {
        {"maze/solve?time_limit_ms=7", "{\"time_limit_ms\": 9}", 7},
        {"maze/solve", "\xef\xbb\xbf {\"a\": [[1], \"}\\\"\\\\\"], \"time_limit_ms\" : 9.0}", 9},
        {"maze/solve", "{\"about\": {\"time_limit_ms\": 1}, \"time_limit_ms\": \"8\"}", 8},
        {"maze/solve", "{\"title\": \"time_limit_ms\", \"rows\": 3}", DEFAULT_TIME_MS},
        {"maze/solve", "{\"time_limit_ms\":null}", DEFAULT_TIME_MS},
        {"maze/solve", "[{\"time_limit_ms\": 1}]", DEFAULT_TIME_MS},
        {"maze/solve", "{\"time_limit_ms\": 1e4}", INT_MAX},
        {"maze/solve", "{\"time\\u005flimit_ms\": 9000}", INT_MAX},
        {"maze/solve", "\xff\xfe{", INT_MAX},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        QueryField query[MOST_QUERY_FIELDS];
        Request request = test_request(cases[at].target, text_of(cases[at].body), query);
        assert_int_equal(time_limit_peek(&request), cases[at].limit);
    }
}

TEST(parsing_ends_soon_after_the_deadline) {
    static char zeros[400002];
    for (size_t at = 0; at + 1 < sizeof zeros; at++) {
        zeros[at] = at % 2 ? '0' : ',';
    }
    zeros[0] = '[';
    zeros[sizeof zeros - 2] = ']';
    Faults faults = {.stop_poll = 1000, .stop_with = STOP_TIME};
    test_service();
    Context context;
    context_init(&context);
    context.faults = &faults;
    json_use_memory_of(&context);
    assert_null(json_parse(&context, text_of(zeros)));
    json_use_memory_of(NULL);
    assert_int_equal(context.error.code, ERROR_NONE);
    assert_in_range(faults.allocations, 1, 1000);
    context_free(&context);
}

static int restore_limits(void **state) {
    (void)state;
    test_service()->limits = api_default_limits();
    return 0;
}

TEST(a_body_too_large_once_parsed_is_a_413) {
    static char zeros[200001];
    for (size_t at = 0; at + 1 < sizeof zeros; at++) {
        zeros[at] = at % 2 ? ',' : '0';
    }
    test_service()->limits.memory_bytes = 1 << 20;
    Answer answer = send_json(SOLVE, "[%s0]", zeros);
    assert_int_equal(answer.status, 413);
    assert_problem(answer, "body_too_large", NULL, "1 MiB");
}

TEST(a_reply_too_large_says_what_to_leave_out) {
    test_service()->limits.reply_bytes = 400;
    assert_problem(send_json("sliding/solve?include=states", "087654321"), "reply_too_large", NULL,
                   "'include'");
}

TEST(a_quick_try_gives_no_reply_where_it_is_outgrown) {
    QueryField query[MOST_QUERY_FIELDS];
    Reply reply;
    Request request = test_request("maze/solve?rows=2000&cols=2000", text_of(""), query);
    request.quick_ns = 100000;
    assert_false(api_run(test_service(), &request, &reply));
    assert_int_equal(api_deadline(test_service(), &request) - request.received_ns,
                     (int64_t)DEFAULT_TIME_MS * NS_PER_MS);
    assert_int_equal(atomic_load(&test_service()->pool->used), 0);
}

RUN_TESTS(cmocka_unit_test(a_body_reads_the_same_in_every_encoding),
          cmocka_unit_test(bytes_that_are_no_text_are_named_with_their_place),
          cmocka_unit_test(json_is_strict), cmocka_unit_test(nesting_stops_at_32),
          cmocka_unit_test(the_query_wins_and_null_is_absent),
          cmocka_unit_test(an_unknown_field_gets_the_nearest_name_and_a_pointer),
          cmocka_unit_test(an_integer_is_whole_and_in_range),
          cmocka_unit_test(the_time_limit_is_found_before_parsing),
          cmocka_unit_test(parsing_ends_soon_after_the_deadline),
          cmocka_unit_test_teardown(a_body_too_large_once_parsed_is_a_413, restore_limits),
          cmocka_unit_test_teardown(a_reply_too_large_says_what_to_leave_out, restore_limits),
          cmocka_unit_test(a_quick_try_gives_no_reply_where_it_is_outgrown))
