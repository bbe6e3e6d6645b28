// A time limit holds in every phase of every operation. Under Faults each check of the context is
// a poll, so polls measure the work that is done after the time has run out.
#include "api/operations.h"
#include "solver/core/macros.h"
#include "tests/api/examples.h"
#include "tests/support/ask.h"

#include <inttypes.h>

// Enough to leave every loop of a deep call, and far fewer than a row of these inputs takes.
enum { MOST_LATE_POLLS = 40, LAST_STOP = 40000, SIDE = 300 };

// `head`, then `count` times `piece`, then `tail`.
typedef struct {
    const char *target, *head, *piece, *tail;
    int count;
} LargeCase;

#define OPEN_MAZE "?rows=300&cols=300"
#define LONG_SNAKE "?rows=200&cols=200&body=[[199,196],[199,197],[199,198],[199,199]]"
#define HARD_TILES "0 15 14 13 12 11 10 9 8 7 6 5 4 3 1 2"
#define FIELDS_ALONE "", "", "", 0

static const LargeCase LARGE_CASES[] = {
    {"maze/solve" OPEN_MAZE "&algorithm=bfs&include=visited,path,text", FIELDS_ALONE},
    {"maze/solve", "{\"rows\":1,\"cols\":9,\"walls\":[", "[0,3],", "[0,4]]}", 20000},
    {"maze/solve", "", "..........#.........\n", "", 5000},
    {"maze/verify" OPEN_MAZE "&grade=true", "{\"moves\":\"", "RL", "\"}", 50000},
    {"maze/generate?width=200&seed=1&braid=0.5", FIELDS_ALONE},
    {"maze/generate?width=100&seed=1&algorithm=wilson", FIELDS_ALONE},
    {"maze/draw" OPEN_MAZE "&solution=true&algorithm=dfs&format=png&cell_size=3", FIELDS_ALONE},
    {"maze/draw?solution=true", "", "..#..#....#...#..#..\n....................\n", "", SIDE},
    {"maze/draw?format=pdf", "", "..#..#....#...#..#..\n....................\n", "", SIDE},
    {"maze/draw" OPEN_MAZE "&hex=odd_q&start=0,0&max_cost=40&solution=true", FIELDS_ALONE},
    {"book?seed=1", "[{\"family\":\"maze\",\"count\":12},{\"family\":\"snake\",\"count\":2}]", "",
     "", 0},
    {"maze/paths?rows=30&cols=30&limit=3000", FIELDS_ALONE},
    {"maze/count?rows=12&cols=12", FIELDS_ALONE},
    {"maze/distances" OPEN_MAZE, FIELDS_ALONE},
    {"maze/routes" OPEN_MAZE, "{\"queries\":[", "{\"start\":[0,0],\"goal\":[299,298]},",
     "{\"start\":[0,0],\"goal\":[1,1]}]}", 20},
    {"sliding/solve?include=states", HARD_TILES, "", "", 0},
    {"sliding/verify?grade=true", "{\"tiles\":\"" HARD_TILES "\",\"moves\":\"", "RL", "\"}", 50000},
    {"sliding/generate?rows=4&cols=4&steps=50&seed=1", FIELDS_ALONE},
    {"sliding/draw?solution=true&animate=true", HARD_TILES, "", "", 0},
    {"sliding/judge", "", "8 6 7 2 5 4 3 x 1\n", "", SIDE},
    {"snake/solve" LONG_SNAKE "&include=states", FIELDS_ALONE},
    {"snake/verify" LONG_SNAKE, "{\"moves\":\"", "ULDR", "\"}", 20000},
    {"snake/generate?rows=60&cols=60&length=200&seed=1", FIELDS_ALONE},
    {"snake/draw" LONG_SNAKE "&solution=true&format=png", FIELDS_ALONE},
    {"snake/judge", "", "20 20 2  20 19  20 20  0\n", "0 0 0\n", SIDE},
    {"pegs/solve?board=english&minimize=sweeps", FIELDS_ALONE},
    {"pegs/verify?board=english&grade=true&moves=[[5,17]]", FIELDS_ALONE},
    {"pegs/generate?board=english&seed=1", FIELDS_ALONE},
    {"pegs/draw?board=english&solution=true&format=png", FIELDS_ALONE},
    {"pegs/judge", "300\n", "5\n", "", SIDE},
    {"pegs/count?board=english", FIELDS_ALONE},
};

static Text body_of(Context *context, const LargeCase *large) {
    Buffer body;
    buffer_init(&body, context, SIZE_MAX);
    buffer_string(&body, large->head);
    for (int at = 0; at < large->count; at++) {
        buffer_string(&body, large->piece);
    }
    buffer_string(&body, large->tail);
    buffer_char(&body, '\0');
    assert_false(body.failed);
    return (Text){body.data, body.size - 1};
}

// False where the request ended before that poll.
static bool ends_soon_after(const char *target, Text body, uint64_t stop_poll) {
    QueryField query[MOST_QUERY_FIELDS];
    Faults faults = {.stop_poll = stop_poll, .stop_with = STOP_TIME, .ends_grace = true};
    Request request = test_request(target, body, query);
    request.faults = &faults;
    Reply reply;
    reply_init(&reply);
    assert_true(api_run(test_service(), &request, &reply));
    bool is_lawful = reply.http_status == 200 || reply.error == ERROR_TIME_LIMIT;
    if (!is_lawful || faults.polls > stop_poll + MOST_LATE_POLLS) {
        fail_msg("%s, out of time at poll %" PRIu64 ", ends at poll %" PRIu64 " with %.200s",
                 target, stop_poll, faults.polls, is_lawful ? "a reply" : reply.problem);
    }
    reply_free(&reply);
    return faults.polls >= stop_poll;
}

TEST(a_large_request_ends_soon_after_its_time) {
    for (const LargeCase *large = LARGE_CASES; large < LARGE_CASES + COUNT_OF(LARGE_CASES);
         large++) {
        Context context;
        context_init(&context);
        Text body = body_of(&context, large);
        uint64_t stop_poll = 1;
        while (stop_poll < LAST_STOP && ends_soon_after(large->target, body, stop_poll)) {
            stop_poll += 1 + stop_poll / 2;
        }
        assert_true(stop_poll > 2);
        context_free(&context);
    }
}

// The requests of the fault sweep cover every operation.
TEST(a_request_that_waited_too_long_does_no_work) {
    Examples examples = examples_read("");
    for (const Example *example = examples.items; example < examples.items + examples.count;
         example++) {
        QueryField query[MOST_QUERY_FIELDS];
        Faults faults = {0};
        Request request = test_request(example->target, example->body, query);
        request.faults = &faults;
        request.received_ns -= (int64_t)(test_service()->limits.max_time_ms + 1) * NS_PER_MS;
        Reply reply;
        reply_init(&reply);
        assert_true(api_run(test_service(), &request, &reply));
        assert_int_equal(reply.outcome, OUTCOME_GAVE_UP);
        assert_int_equal(faults.polls, 1);
        assert_int_equal(faults.allocations, 1); // for the reply
        reply_free(&reply);
    }
}

RUN_TESTS(cmocka_unit_test(a_large_request_ends_soon_after_its_time),
          cmocka_unit_test(a_request_that_waited_too_long_does_no_work))
