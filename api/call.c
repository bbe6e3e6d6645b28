// The life of a call: a context, the fields, the handler, and what becomes of its result.
#include "api/call.h"

#include "api/reply/json.h"
#include "api/reply/problem.h"
#include "api/reply/reply.h"
#include "api/request/body.h"
#include "api/request/fields.h"
#include "api/request/json_parse.h"
#include "api/request/names.h"
#include "solver/core/arena.h"

void api_init(void) {
    json_parse_init();
}

Limits api_default_limits(void) {
    return (Limits){.body_bytes = (size_t)32 << 20,
                    .memory_bytes = (size_t)1 << 30,
                    .reply_bytes = (size_t)256 << 20,
                    .max_time_ms = 60000};
}

const char *outcome_name(Outcome outcome) {
    static const char *const names[OUTCOME_COUNT] = {"ok",      "solved", "unsolvable", "gave_up",
                                                     "invalid", "busy",   "cancelled",  "failed"};
    return names[outcome];
}

void reply_init(Reply *reply) {
    memset(reply, 0, offsetof(Reply, problem));
}

void reply_free(Reply *reply) {
    arena_clear(&reply->memory, NULL);
    reply_init(reply);
}

static void shorten_deadline(Context *context, int64_t from_ns, int time_ms) {
    int64_t deadline_ns = from_ns + (int64_t)time_ms * NS_PER_MS;
    context->deadline_ns = deadline_ns < context->deadline_ns ? deadline_ns : context->deadline_ns;
}

static Call begin(const Service *service, const Request *request, Context *context, Buffer *out) {
    Call call = {.context = context,
                 .service = service,
                 .request = request,
                 .out = out,
                 .media_type = "application/json",
                 .algorithm = "none",
                 .started_ns = monotonic_ns()};
    context_init(context);
    context->arena.cap = service->limits.memory_bytes;
    context->arena.pool = service->pool;
    context->cancelled = request->cancelled;
    context->faults = request->faults;
    context->quick_deadline_ns = request->quick_ns ? call.started_ns + request->quick_ns : 0;
    shorten_deadline(context, request->received_ns, service->limits.max_time_ms);
    buffer_init(out, context, service->limits.reply_bytes);
    json_use_memory_of(context);
    return call;
}

static bool read_limits(Call *call) {
    Context *context = call->context;
    int max_time_ms = call->service->limits.max_time_ms, time_ms = DEFAULT_TIME_MS;
    int64_t node_limit = -1;
    if (!field_int(field_of(call, "time_limit_ms"), 1, max_time_ms, &time_ms) ||
        !field_int64(field_of(call, "node_limit"), 1, FIELD_LARGEST_INT, &node_limit)) {
        return false;
    }
    shorten_deadline(context, call->request->received_ns, time_ms);
    if ((uint64_t)node_limit < context->node_limit) {
        context->node_limit = (uint64_t)node_limit;
    }
    context->fuel = 0;
    return true;
}

static bool has_stats(const Operation *operation) {
    return operation->reply == REPLY_VERDICT || operation->reply == REPLY_JSON;
}

static bool close_reply(Call *call) {
    const Operation *operation = call->request->operation;
    if (has_stats(operation)) {
        reply_stats(call);
    }
    if (operation->reply != REPLY_BYTES) {
        buffer_string(call->out, "}\n");
    }
    return !call->out->failed;
}

static bool run_handler(Call *call) {
    const Operation *operation = call->request->operation;
    if (!names_check_fields(call) || !read_limits(call)) {
        return false;
    }
    if (operation->reply != REPLY_BYTES) {
        json_open_object(call->out, NULL);
    }
    return operation->run(call) && close_reply(call);
}

// Whether a verdict can stand in for the reply that was not finished.
static bool give_up(Call *call) {
    Context *context = call->context;
    if (call->request->operation->reply != REPLY_VERDICT || !stop_name(context->stop) ||
        context->error.code || call->out->too_large) {
        return false;
    }
    buffer_reset(call->out);
    json_open_object(call->out, NULL);
    Verdict verdict = verdict_gave_up(call->algorithm, 0);
    reply_verdict(call, &verdict, NO_STEPS);
    return close_reply(call);
}

static void explain_failure(Call *call) {
    Context *context = call->context;
    Error *error = &context->error;
    if (context_is_aborted(context)) {
        *error = (Error){0};
    } else if (call->out->too_large) {
        reply_fail_too_large(call);
    }
    reply_fail_at_stop(call);
    error_set(error, ERROR_INTERNAL, "The operation failed without a cause.");
}

// Frees the context, all but the reply's bytes.
static bool finish(Call *call, bool answered, Reply *reply) {
    Context *context = call->context;
    Buffer *out = call->out;
    json_use_memory_of(NULL);
    if (context->stop == STOP_INLINE_BUDGET) {
        reply->deadline_ns = context->deadline_ns;
        context_free(context);
        return false;
    }
    if (!context_is_aborted(context) && (answered || give_up(call))) {
        arena_clear(&context->arena, out->data);
        reply->http_status = 200;
        reply->media_type = call->media_type;
        reply->puzzle_status = call->puzzle_status;
        reply->outcome = call->outcome;
        reply->error = ERROR_NONE;
        reply->data = out->data;
        reply->size = out->size;
        reply->memory = context->arena;
    } else {
        explain_failure(call);
        problem_reply(&context->error, reply);
        reply->puzzle_status = reply->outcome == OUTCOME_GAVE_UP ? call->puzzle_status : NULL;
        context_free(context);
    }
    reply->nodes = context->nodes;
    return true;
}

bool api_run(const Service *service, const Request *request, Reply *reply) {
    Context context;
    Buffer out;
    Call call = begin(service, request, &context, &out);
    return finish(&call, body_read(&call) && run_handler(&call), reply);
}

bool call_run_nested(const Call *parent, const Operation *operation, cJSON *body, Reply *reply) {
    Context *outer = json_use_memory_of(NULL);
    Request request = *parent->request;
    request.operation = operation;
    request.received_ns = monotonic_ns();
    Context context;
    Buffer out;
    Call call = begin(parent->service, &request, &context, &out);
    context.deadline_ns = parent->context->deadline_ns;
    context.node_limit = parent->context->node_limit;
    bool finished = finish(&call, body_adopt(&call, body) && run_handler(&call), reply);
    json_use_memory_of(outer);
    return finished;
}
