// Many operations in one request. Items finish in any order and on any thread, so their replies
// are collected as they come and put in order at the end. They share the batch's memory: once
// two do not fit side by side, the rest run one at a time.
#include "api/operations.h"
#include "api/reply/json.h"
#include "api/reply/problem.h"
#include "api/request/fields.h"
#include "solver/core/arena.h"

#include <pthread.h>

extern const Operation batch_operation;

typedef struct {
    const cJSON *json;
    int http_status;     // 0 until it is answered
    size_t offset, size; // of its reply in `collected`
} Item;

typedef struct {
    Call *call;
    Field requests;
    Item *items;
    int64_t deadline_ns;
    uint64_t nodes;
    bool is_parallel;
    pthread_mutex_t lock; // guards `collected`, `nodes`, and the batch's own context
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

// False where it is too much for a quick try.
static bool answer_item(const Batch *batch, size_t index, size_t memory_bytes, Reply *reply) {
    // A bad item's error is its own, not the batch's.
    Context context;
    context_init(&context);
    Call reader = {.context = &context, .request = batch->call->request};
    Field item = {&reader, batch->items[index].json, &batch->requests, NULL, (int)index};
    NestedCall nested = {.deadline_ns = batch->deadline_ns, .memory_bytes = memory_bytes};
    if (!read_operation(&item, &nested.operation)) {
        problem_reply(&context.error, reply);
        return true;
    }
    nested.body = (cJSON *)field_member(&item, "body").json;
    return call_run_nested(batch->call, &nested, reply);
}

// Beside other items, running out of memory says nothing of this one, so it is left for later.
static bool collect(Batch *batch, Item *item, const Reply *reply) {
    Context *context = batch->call->context;
    Buffer *collected = &batch->collected;
    if (batch->is_parallel && reply->error == ERROR_MEMORY_BUSY) {
        return false;
    }
    Text body = text_trim(reply_body(reply));
    item->offset = collected->size;
    item->size = body.size;
    buffer_append(collected, body.data, body.size);
    if (collected->failed) {
        if (batch->is_parallel && !collected->too_large && context_recover_memory(context)) {
            collected->failed = false;
        }
        return false;
    }
    item->http_status = reply->http_status;
    batch->nodes += reply->nodes;
    return true;
}

static bool run_item(void *shared, size_t index, int thread) {
    (void)thread;
    Batch *batch = shared;
    Context *context = batch->call->context;
    pthread_mutex_lock(&batch->lock);
    bool goes_on = context_is_wanted(context) && !batch->collected.failed;
    size_t memory_bytes = context->budget->memory.total - context->arena.used;
    pthread_mutex_unlock(&batch->lock);
    if (!goes_on) {
        return false;
    }
    Reply reply;
    reply_init(&reply);
    bool answered = answer_item(batch, index, memory_bytes, &reply);
    pthread_mutex_lock(&batch->lock);
    if (!answered) {
        context_stop(context, STOP_INLINE_BUDGET);
    }
    goes_on = answered && collect(batch, &batch->items[index], &reply);
    pthread_mutex_unlock(&batch->lock);
    reply_free(&reply);
    return goes_on;
}

static void run_items(Batch *batch, size_t count) {
    Budget *budget = batch->call->context->budget;
    // The limits are the items'. What is left to the batch itself is to copy their replies.
    batch->deadline_ns = budget->deadline_ns;
    budget->deadline_ns = INT64_MAX;
    pthread_mutex_init(&batch->lock, NULL);
    if (budget->parallel_for) {
        batch->is_parallel = true;
        budget->parallel_for->run(budget->parallel_for->threads, count, run_item, batch);
        batch->is_parallel = false;
    }
    for (size_t index = 0; index < count; index++) {
        if (!batch->items[index].http_status && !run_item(batch, index, 0)) {
            break;
        }
    }
    pthread_mutex_destroy(&batch->lock);
    batch->call->context->nodes = batch->nodes;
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
