#include "tests/api/faults.h"

#include "tests/api/agreement.h"

#include <inttypes.h>
#include <stdio.h>

enum { POINTS_AT_EACH_END = 8, TARGET_SIZE = 1 << 14 };

// No run gets this far, and it is a lawful `node_limit`.
static const uint64_t NEVER = 1000000000;

typedef struct {
    Reply reply;
    bool replied;    // false where it was too much for a quick try
    bool struck;     // false where the run ended before its fault was due
    uint64_t points; // how many of the fault's sites it passed
} Run;

static bool same_string(const char *one, const char *other) {
    return one && other ? strcmp(one, other) == 0 : one == other;
}

static void run_with_fault(const Example *example, Fault fault, uint64_t due, Run *run) {
    QueryField query[MOST_QUERY_FIELDS + 1];
    Request request = test_request(example->target, example->body, query);
    Faults faults = {.fail_allocation = fault.site == AT_ALLOCATION ? due : 0,
                     .stop_poll = fault.site == AT_POLL ? due : 0,
                     .stop_with = fault.stop};
    char limit[24];
    if (fault.site == AT_NODE) {
        snprintf(limit, sizeof limit, "%" PRIu64, due);
        query[request.query_count++] = (QueryField){text_of("node_limit"), text_of(limit)};
    } else {
        request.faults = &faults;
    }
    reply_init(&run->reply);
    run->replied = api_run(test_service(), &request, &run->reply);
    run->points = fault.site == AT_NODE   ? run->reply.nodes
                  : fault.site == AT_POLL ? faults.polls
                                          : faults.allocations;
    run->struck = run->points >= due;
}

static uint64_t count_points(const Example *example, Fault fault) {
    Run run;
    run_with_fault(example, fault, NEVER, &run);
    reply_free(&run.reply);
    return run.points;
}

static cJSON *parse_reply(const Reply *reply) {
    Text body = reply_body(reply);
    return cJSON_ParseWithLength(body.data, body.size);
}

static bool takes_field(const char *operation, Text field, Text body) {
    char target[TARGET_SIZE];
    snprintf(target, sizeof target, "%s?%.*s", operation, (int)field.size, field.data);
    const cJSON *code = json_at(send_bytes(target, body).json, "code");
    return !same_string(cJSON_GetStringValue(code), "unknown_field");
}

static void append_field(char target[TARGET_SIZE], Text field) {
    size_t size = strlen(target);
    assert_true(size + field.size + 2 <= TARGET_SIZE);
    snprintf(target + size, TARGET_SIZE - size, "%c%.*s", strchr(target, '?') ? '&' : '?',
             (int)field.size, field.data);
}

// From a request for a solution's drawing: one for that solution, and one to draw given moves.
static void split_drawing(const Example *example, char solve[TARGET_SIZE], char draw[TARGET_SIZE]) {
    const char *target = example->target;
    size_t name_size = strcspn(target, "?");
    char operation[64];
    snprintf(operation, sizeof operation, "%.*s/solve", (int)strcspn(target, "/"), target);
    snprintf(solve, TARGET_SIZE, "%s?include=moves", operation);
    snprintf(draw, TARGET_SIZE, "%.*s", (int)name_size, target);
    for (Text rest = text_of(target + name_size), field; text_next_token(&rest, "?&", &field);) {
        if (takes_field(operation, field, example->body)) {
            append_field(solve, field);
        }
        if (strncmp(field.data, "solution", strlen("solution")) != 0) {
            append_field(draw, field);
        }
    }
}

static Text draw_moves(const char *draw, const char *moves, Text body) {
    char target[TARGET_SIZE];
    int size =
        snprintf(target, sizeof target, "%s%cmoves=%s", draw, strchr(draw, '?') ? '&' : '?', moves);
    assert_true(size < TARGET_SIZE);
    Answer answer = send_bytes(target, body);
    assert_int_equal(answer.status, 200);
    return answer.body;
}

typedef struct {
    Text items[64];
    size_t count;
} Pictures;

// Drawing comes after the search, so `solve` passes through the same states as `draw` does.
static void draw_every_solution(const Example *example, Fault fault, Pictures *pictures) {
    char solve[TARGET_SIZE], draw[TARGET_SIZE];
    split_drawing(example, solve, draw);
    cJSON *seen = cJSON_CreateObject();
    Run run = {.struck = true};
    for (uint64_t due = 1; run.struck; due++) {
        run_with_fault(&(Example){solve, example->body}, fault, due, &run);
        cJSON *json = run.replied ? parse_reply(&run.reply) : NULL;
        reply_free(&run.reply);
        char *moves = cJSON_PrintUnformatted(json_at(json, "moves"));
        if (moves && !cJSON_GetObjectItemCaseSensitive(seen, moves)) {
            cJSON_AddNullToObject(seen, moves);
            assert_true(pictures->count < sizeof pictures->items / sizeof(Text));
            pictures->items[pictures->count++] = draw_moves(draw, moves, example->body);
        }
        cJSON_free(moves);
        cJSON_Delete(json);
    }
    cJSON_Delete(seen);
}

static bool is_among(Text picture, const Pictures *pictures) {
    for (size_t at = 0; at < pictures->count; at++) {
        if (text_equals(picture, pictures->items[at])) {
            return true;
        }
    }
    return false;
}

bool picture_shows_a_solution(const Example *example, Fault fault, Text picture) {
    Pictures pictures = {0};
    draw_every_solution(example, fault, &pictures);
    return is_among(picture, &pictures);
}

typedef struct {
    const Example *example;
    Fault fault;
    Answer whole;
    Pictures solutions; // drawn when first needed
} Sweep;

// A picture may show another solution than the whole run's, but nothing else may differ.
static bool bytes_agree(Sweep *sweep, const Reply *cut) {
    if (sweep->whole.status != 200 ||
        !same_string(cut->puzzle_status, sweep->whole.puzzle_status)) {
        return false;
    }
    if (text_equals(reply_body(cut), sweep->whole.body)) {
        return true;
    }
    if (same_string(cut->puzzle_status, "solved") && !sweep->solutions.count) {
        draw_every_solution(sweep->example, sweep->fault, &sweep->solutions);
    }
    return is_among(reply_body(cut), &sweep->solutions);
}

static bool is_lawful(Sweep *sweep, const Run *run) {
    const Reply *cut = &run->reply;
    const char *target = sweep->example->target;
    Stop stop = run->struck ? sweep->fault.stop : STOP_NONE;
    if (stop == STOP_INLINE_BUDGET || !run->replied) {
        return stop == STOP_INLINE_BUDGET && !run->replied;
    }
    // In a batch the fault may strike one item alone.
    if ((stop == STOP_CANCELLED || stop == STOP_POOL_FULL) && !strstr(target, "batch")) {
        return cut->error == (stop == STOP_CANCELLED ? ERROR_CANCELLED : ERROR_MEMORY_BUSY);
    }
    if (!strstr(cut->media_type, "json")) {
        return bytes_agree(sweep, cut);
    }
    cJSON *json = parse_reply(cut);
    Interruption interruption = {.stop = stop,
                                 .has_node_limit = strstr(target, "node_limit") != NULL,
                                 .by_sweeps = strstr(target, "minimize=sweeps") != NULL};
    bool holds = json && reply_agrees(json, sweep->whole.json, interruption);
    cJSON_Delete(json);
    return holds;
}

// Whether the fault struck.
static bool check_point(Sweep *sweep, uint64_t due) {
    static const char *const sites[] = {"allocation", "poll", "node"};
    const Example *example = sweep->example;
    Run run;
    run_with_fault(example, sweep->fault, due, &run);
    // The checks send requests of their own, which must find the pool empty.
    Text body = reply_body(&run.reply);
    char *copy = test_malloc(body.size + 1);
    memcpy(copy, body.data, body.size);
    Reply held = run.reply;
    reply_free(&held);
    run.reply.data = copy;
    bool leaks = atomic_load(&test_service()->pool->used) != 0;
    if (leaks || !is_lawful(sweep, &run)) {
        fail_msg("%s %.200s\nwith stop %d at %s %" PRIu64
                 "%s gives HTTP %d %.*s\nbut undisturbed %.600s",
                 example->target, example->body.data, (int)sweep->fault.stop,
                 sites[sweep->fault.site], due, leaks ? " leaks, and" : "", run.reply.http_status,
                 (int)(body.size < 600 ? body.size : 600), copy, sweep->whole.body.data);
    }
    test_free(copy);
    return run.struck;
}

uint64_t break_example(const Example *example, Fault fault, uint64_t most_points) {
    if (fault.site == AT_NODE && strstr(example->target, "node_limit")) {
        return 0;
    }
    Sweep sweep = {example, fault, .whole = send_bytes(example->target, example->body)};
    assert_true(sweep.whole.status < 500);
    uint64_t points = count_points(example, fault), struck = 0;
    uint64_t stride = points <= most_points ? 1 : points / most_points + 1;
    for (uint64_t due = 1; due <= points; due++) {
        if (due <= POINTS_AT_EACH_END || points - due < POINTS_AT_EACH_END || due % stride == 0) {
            struck += check_point(&sweep, due);
        }
    }
    // Every request allocates and polls, but not every one searches.
    assert_true(struck > 0 || fault.site == AT_NODE);
    return struck;
}
