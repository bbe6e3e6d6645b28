// Many operations in one request. Items finish in any order and on any thread, so their replies
// are collected as they come and put in order at the end.
#include "api/operations.h"
#include "api/reply/json.h"
#include "api/reply/problem.h"
#include "api/request/fields.h"
#include "solver/core/arena.h"

#include <pthread.h>

extern const Operation batch_operation;

typedef struct {
    const cJSON *json;
    int http_status;
    size_t offset, size; // of its reply in `collected`
} Item;

typedef struct {
    Call *call;
    Field requests;
    Item *items;
    pthread_mutex_t lock; // guards `collected`, and the batch's own context
    Buffer collected;
} Batch;

static bool read_operation(const Field *item, const Operation **operation) {
    Field op = field_member(item, "op");
    Text name = text_of("");
    if (!names_check_members(item, NAMES("op", "body")) ||
        !field_require(op, "an operation, such as 'sliding/solve'") || !field_text(op, &name)) {
        return false;
    }
    *operation = operations_find(name);
    if (!*operation) {
        return FIELD_FAIL(op, ERROR_NOT_FOUND, "%s is no operation. The nearest is '%s'.",
                          text_quote(name).string, operations_nearest(name));
    }
    if (*operation == &batch_operation) {
        return FIELD_FAIL(op, ERROR_UNSUITABLE_OPTION, "Batches do not nest.");
    }
    return (*operation)->reply != REPLY_BYTES ||
           FIELD_FAIL(op, ERROR_UNSUITABLE_OPTION,
                      "%s does not answer in JSON, so it cannot stand in a batch.", name.data);
}

// False where a quick try was outgrown.
static bool answer_item(const Batch *batch, size_t index, Reply *reply) {
    // A bad item's error is its own, not the batch's.
    Context context;
    context_init(&context);
    Call reader = {.context = &context, .request = batch->call->request};
    Field item = {&reader, batch->items[index].json, &batch->requests, NULL, (int)index};
    const Operation *operation = NULL;
    if (!read_operation(&item, &operation)) {
        problem_reply(&context.error, reply);
        return true;
    }
    return call_run_nested(batch->call, operation, (cJSON *)field_member(&item, "body").json,
                           reply);
}

static bool is_wanted(Batch *batch) {
    pthread_mutex_lock(&batch->lock);
    bool wanted = context_is_wanted(batch->call->context) && !batch->collected.failed;
    pthread_mutex_unlock(&batch->lock);
    return wanted;
}

static void collect(Batch *batch, Item *item, const Reply *reply) {
    Text body = text_trim(reply_body(reply));
    item->http_status = reply->http_status;
    item->offset = batch->collected.size;
    item->size = body.size;
    buffer_append(&batch->collected, body.data, body.size);
    batch->call->context->nodes += reply->nodes;
}

static void run_item(void *shared, size_t index) {
    Batch *batch = shared;
    if (!is_wanted(batch)) {
        return;
    }
    Reply reply;
    bool answered = answer_item(batch, index, &reply);
    pthread_mutex_lock(&batch->lock);
    if (answered) {
        collect(batch, &batch->items[index], &reply);
        reply_free(&reply);
    } else {
        context_stop(batch->call->context, STOP_INLINE_BUDGET);
    }
    pthread_mutex_unlock(&batch->lock);
}

static void run_items(Batch *batch, size_t count) {
    const ParallelFor *parallel_for = &batch->call->service->parallel_for;
    pthread_mutex_init(&batch->lock, NULL);
    if (parallel_for->run) {
        parallel_for->run(parallel_for->threads, count, run_item, batch);
    } else {
        for (size_t index = 0; index < count; index++) {
            run_item(batch, index);
        }
    }
    pthread_mutex_destroy(&batch->lock);
}

static void write_results(const Batch *batch, size_t count) {
    Buffer *out = batch->call->out;
    json_open_list(out, "results");
    for (const Item *item = batch->items; item < batch->items + count; item++) {
        json_open_object(out, NULL);
        json_int(out, "http_status", item->http_status);
        json_key(out, "body");
        buffer_append(out, batch->collected.data + item->offset, item->size);
        json_close_object(out);
    }
    json_close_list(out);
}

static bool run(Call *call) {
    Batch batch = {.call = call, .requests = field_of(call, "requests")};
    size_t count = 0;
    if (!field_require(batch.requests, "a list of objects with 'op' and 'body'")) {
        return false;
    }
    if (!cJSON_IsArray(batch.requests.json)) {
        return field_expected(batch.requests, "a list of objects with 'op' and 'body'");
    }
    if (!field_list(&batch.requests, MAX_BATCH_ITEMS, &count)) {
        return false;
    }
    batch.items = ARENA_NEW(call->context, Item, count);
    if (!batch.items) {
        return false;
    }
    FIELD_EACH (item, batch.requests) {
        batch.items[item.index].json = item.json;
    }
    call->algorithm = "batch";
    buffer_init(&batch.collected, call->context, call->out->limit);
    run_items(&batch, count);
    if (batch.collected.failed || context_is_aborted(call->context)) {
        call->out->too_large = batch.collected.too_large;
        return false;
    }
    write_results(&batch, count);
    return true;
}

const Operation batch_operation = {.name = "batch",
                                   .reply = REPLY_JSON,
                                   .bare_field = "requests",
                                   .fields = {NAMES("requests")},
                                   .run = run};
