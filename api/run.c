// The life of a call: a context, the fields, the handler, and what becomes of its result.
#include "api/call.h"

#include "api/guesses/assumed.h"
#include "api/guesses/suggest.h"
#include "api/maze/prepared/cache.h"
#include "api/reply/json.h"
#include "api/reply/problem.h"
#include "api/reply/reply.h"
#include "api/request/body.h"
#include "api/request/fields.h"
#include "api/request/json_parse.h"
#include "api/request/time_limit.h"
#include "api/stream/stream.h"

void api_init(void) {
    json_parse_init();
}

Limits api_default_limits(void) {
    return (Limits){.body_bytes = (size_t)32 << 20,
                    .memory_bytes = (size_t)1 << 30,
                    .reply_bytes = (size_t)256 << 20,
                    .max_time_ms = 60000,
                    .default_time_ms = DEFAULT_TIME_MS};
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
    stream_free(reply->rest);
    blocks_clear(&reply->memory, NULL);
    reply_init(reply);
}

static int64_t deadline_after(const Service *service, const Request *request, int time_ms) {
    int most_ms = service->limits.max_time_ms;
    return request->received_ns + (int64_t)(time_ms < most_ms ? time_ms : most_ms) * NS_PER_MS;
}

int64_t api_deadline(const Service *service, const Request *request) {
    // The peek does not tell whether a limit is given or the usual one, so it is never cut short.
    int time_ms = time_limit_peek(request);
    return deadline_after(service, request,
                          time_ms == DEFAULT_TIME_MS ? service->limits.default_time_ms : time_ms);
}

// `call` has its service, and perhaps its fields.
static void begin(Call *call, const Request *request, Context *context, Buffer *out,
                  Readings *readings) {
    const Service *service = call->service;
    call->context = context;
    call->request = request;
    call->out = out;
    call->media_type = "application/json";
    call->algorithm = "none";
    call->started_ns = monotonic_ns();
    context_init(context);
    readings_begin(call, readings);
    Budget *budget = context->budget;
    budget->deadline_ns = deadline_after(service, request, service->limits.max_time_ms);
    budget->memory.total = service->limits.memory_bytes;
    budget->memory.parent = service->pool;
    budget->cancelled = request->cancelled;
    budget->parallel_for = service->parallel_for;
    context->faults = request->faults;
    context->quick_deadline_ns = request->quick_ns ? call->started_ns + request->quick_ns : 0;
    buffer_init(out, context, service->limits.reply_bytes);
    json_use_memory_of(context);
}

static bool read_limits(Call *call) {
    Context *context = call->context;
    int max_time_ms = call->service->limits.max_time_ms,
        time_ms = call->service->limits.default_time_ms;
    int64_t node_limit = -1;
    if (!field_int(field_of(call, "time_limit_ms"), 1, max_time_ms, &time_ms) ||
        !field_int64(field_of(call, "node_limit"), 1, FIELD_LARGEST_INT, &node_limit)) {
        return false;
    }
    Budget *budget = context->budget;
    int64_t deadline_ns = deadline_after(call->service, call->request, time_ms);
    budget->deadline_ns = deadline_ns < budget->deadline_ns ? deadline_ns : budget->deadline_ns;
    if ((uint64_t)node_limit < budget->node_limit) {
        budget->node_limit = (uint64_t)node_limit;
    }
    // A call whose time ran out while it waited does no set-up.
    return context_poll(context);
}

static bool has_stats(const Operation *operation) {
    return operation->reply == REPLY_VERDICT || operation->reply == REPLY_JSON;
}

static bool close_reply(Call *call) {
    const Operation *operation = call->request->operation;
    if (call->map_id[0] && operation->reply != REPLY_BYTES) {
        json_string(call->out, "map", call->map_id);
    }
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
    if (operation->reply != REPLY_BYTES) {
        json_open_object(call->out, NULL);
    }
    return operation->run(call) && assumed_check_strict(call) && close_reply(call);
}

// `rest` gets what follows the first line of a data set.
static bool answer(Call *call, Stream **rest) {
    StreamOptions options = {0};
    bool generates = call->request->operation->reply == REPLY_GENERATED;
    if (!names_check_fields(call) || !read_limits(call) || !assumed_read_strict(call) ||
        (generates && !stream_read_options(call, &options)) || !run_handler(call)) {
        return false;
    }
    if (options.count) {
        call->media_type = "application/x-ndjson";
    }
    // An item has no `rest`, and has been refused a `count`.
    return options.count < 2 || !rest || (*rest = stream_open(call, options)) != NULL;
}

// Whether a verdict can stand in for the reply that was not finished.
static bool give_up(Call *call) {
    Context *context = call->context;
    if (call->request->operation->reply != REPLY_VERDICT || !stop_name(context->stop) ||
        context->error.code || call->out->too_large || !assumed_check_strict(call)) {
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
    answered = !context_is_aborted(context) && (answered || give_up(call));
    assumed_settle_refusal(call);
    json_use_memory_of(NULL);
    if (context->stop == STOP_INLINE_BUDGET) {
        context_free(context);
        return false;
    }
    if (answered && !context_is_aborted(context)) {
        reply->http_status = 200;
        reply->media_type = call->media_type;
        reply->puzzle_status = call->puzzle_status;
        reply->assumed[0] = '\0';
        if (call->request->operation->reply == REPLY_BYTES) {
            assumed_list_codes(call, reply->assumed);
            assumed_list_details(call, reply->assumed_details);
        }
        memcpy(reply->map_id, call->map_id, sizeof reply->map_id);
        reply->outcome = call->outcome;
        reply->error = ERROR_NONE;
        reply->rejects = call->rejects;
        reply->puzzle_id = call->puzzle_id;
        reply->rest = NULL;
        reply->data = out->data;
        reply->size = out->size;
        reply->memory = context_free_all_but(context, out->data);
    } else {
        explain_failure(call);
        problem_reply(&context->error, reply);
        assumed_add_to_problem(call, reply);
        reply->puzzle_status = reply->outcome == OUTCOME_GAVE_UP ? call->puzzle_status : NULL;
        context_free(context);
        if (context->stop == STOP_POOL_FULL && !call->request->quick_ns && call->service->maps) {
            map_cache_make_way(call->service->maps);
        }
    }
    reply->nodes = context->nodes;
    return true;
}

// The body may hold the time limit that its own parsing must keep. A quick try is too short to
// care.
static bool read_body_in_time(Call *call) {
    if (call->request->quick_ns) {
        return body_read(call);
    }
    call->context->budget->deadline_ns = api_deadline(call->service, call->request);
    return context_poll(call->context) && body_read(call);
}

bool api_run(const Service *service, const Request *request, Reply *reply) {
    Context context;
    Buffer out;
    Readings readings;
    Call call = {.service = service};
    begin(&call, request, &context, &out, &readings);
    Stream *rest = NULL;
    bool replied = finish(&call, read_body_in_time(&call) && answer(&call, &rest), reply);
    if (replied && !reply->error) {
        reply->rest = rest;
    } else {
        stream_free(rest);
    }
    return replied;
}

bool call_run_nested(const Call *parent, const NestedCall *nested, Reply *reply) {
    Context *outer = json_use_memory_of(NULL);
    Budget *shared = parent->context->budget;
    Service service = *parent->service;
    service.limits.memory_bytes = nested->memory_bytes;
    service.pool = &shared->memory;
    service.parallel_for = NULL;
    Request request = *parent->request;
    request.operation = nested->operation;
    request.is_item = true;
    request.received_ns = monotonic_ns();
    Context context;
    Buffer out;
    Readings readings;
    Call call = {.service = &service};
    begin(&call, &request, &context, &out, &readings);
    readings.is_strict = call_is_strict(parent);
    context.budget->deadline_ns = nested->deadline_ns;
    context.budget->node_limit = shared->node_limit;
    bool finished = finish(&call, body_adopt(&call, nested->body) && answer(&call, NULL), reply);
    json_use_memory_of(outer);
    return finished;
}

void call_run_with_seed(const Call *parsed, uint32_t seed, Reply *reply) {
    Request request = *parsed->request;
    request.received_ns = monotonic_ns();
    Context context;
    Buffer out;
    Readings readings;
    Call call = *parsed;
    begin(&call, &request, &context, &out, &readings);
    context.budget->parallel_for = NULL;
    // The fields are shared between threads, so the seed goes before them, where it is found first.
    cJSON first = {
        .next = parsed->fields->child, .type = cJSON_Number, .string = "seed", .valuedouble = seed};
    call.fields = &(cJSON){.child = &first, .type = cJSON_Object};
    finish(&call, read_limits(&call) && assumed_read_strict(&call) && run_handler(&call), reply);
}
