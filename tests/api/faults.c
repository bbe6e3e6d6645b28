#include "tests/api/faults.h"

#include "tests/api/agreement.h"

#include <inttypes.h>

static bool same_string(const char *one, const char *other) {
    return one && other ? strcmp(one, other) == 0 : one == other;
}

// A picture may show another solution than the whole run's, but nothing else may differ.
static bool bytes_agree(const Reply *cut, const Answer *whole) {
    Text body = reply_body(cut);
    if (same_string(cut->puzzle_status, "gave_up")) {
        return true;
    }
    return same_string(cut->puzzle_status, whole->puzzle_status) &&
           (same_string(cut->puzzle_status, "solved") ||
            (body.size == whole->body.size && memcmp(body.data, whole->body.data, body.size) == 0));
}

static bool agrees(const Example *example, const Reply *cut, const Answer *whole) {
    if (!strstr(cut->media_type, "json")) {
        return whole->status == 200 && bytes_agree(cut, whole);
    }
    Text body = reply_body(cut);
    cJSON *json = cJSON_ParseWithLength(body.data, body.size);
    bool by_sweeps = strstr(example->target, "minimize=sweeps") != NULL;
    bool holds = json && (cut->http_status == 200 ? reply_agrees(json, whole->json, by_sweeps)
                                                  : problem_is_from_a_stop(json) ||
                                                        cJSON_Compare(json, whole->json, true));
    cJSON_Delete(json);
    return holds;
}

// False once the run ends before the fault is due.
static bool run_with_fault(const Example *example, Faults faults, const Answer *whole) {
    const Service *service = test_service();
    QueryField query[MOST_QUERY_FIELDS];
    Request request = test_request(example->target, example->body, query);
    request.faults = &faults;
    Reply reply;
    assert_true(api_run(service, &request, &reply));
    bool struck = faults.stop_poll ? faults.polls >= faults.stop_poll
                                   : faults.allocations >= faults.fail_allocation;
    // In a batch the fault may strike one item alone.
    bool must_cancel =
        struck && faults.stop_with == STOP_CANCELLED && !same_string(example->target, "batch");
    if (must_cancel ? reply.error != ERROR_CANCELLED : !agrees(example, &reply, whole)) {
        Text body = reply_body(&reply);
        fail_msg("%s %.200s\nat allocation %" PRIu64 " or poll %" PRIu64
                 " gives HTTP %d %.*s\nbut undisturbed %.600s",
                 example->target, example->body.data, faults.fail_allocation, faults.stop_poll,
                 reply.http_status, (int)(body.size < 600 ? body.size : 600), body.data,
                 whole->body.data);
    }
    reply_free(&reply);
    if (atomic_load(&service->pool->used) != 0) {
        fail_msg("%s leaks at allocation %" PRIu64 " or poll %" PRIu64, example->target,
                 faults.fail_allocation, faults.stop_poll);
    }
    return struck;
}

void break_example(const Example *example, Stop stop, uint64_t stride) {
    Answer whole = send_bytes(example->target, example->body);
    assert_true(whole.status < 500);
    Faults faults = {.stop_with = stop};
    uint64_t *due = stop == STOP_MEMORY ? &faults.fail_allocation : &faults.stop_poll;
    for (*due = 1; run_with_fault(example, faults, &whole);) {
        *due += stride;
    }
    assert_true(*due > 1);
}
