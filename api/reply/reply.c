#include "api/reply/reply.h"

#include "api/guesses/assumed.h"
#include "api/reply/json.h"

#include <inttypes.h>

const char *status_name(Status status) {
    static const char *const names[] = {[STATUS_GAVE_UP] = "gave_up",
                                        [STATUS_SOLVED] = "solved",
                                        [STATUS_UNSOLVABLE] = "unsolvable"};
    return names[status];
}

static const char *stop_detail(Stop stop) {
    switch (stop) {
    case STOP_TIME:
        return "The time ran out before an answer; a larger 'time_limit_ms' may find one.";
    case STOP_NODES:
        return "The search used up its nodes before an answer; a larger 'node_limit' may find one.";
    case STOP_CANCELLED:
        return "The client closed its side of the connection, so the work was stopped.";
    case STOP_POOL_FULL:
        return "Other requests hold the memory that this one needs; try again shortly.";
    default:
        return "The work needs more memory than one request may use on this server.";
    }
}

void reply_steps(Call *call, const Verdict *verdict, int64_t steps) {
    json_int(call->out, "steps", steps);
    json_bool(call->out, "optimal", verdict->optimal);
    if (!verdict->optimal) {
        json_number(call->out, "lower_bound", verdict->lower_bound);
        if (stop_name(call->context->stop)) {
            json_string(call->out, "stopped_by", stop_name(call->context->stop));
        }
    }
}

static void write_gave_up(Call *call, const Verdict *verdict) {
    Stop stop = call->context->stop;
    if (!stop_name(stop)) {
        // An abort, or a fault of ours that must not pass for a limit.
        call->out->failed = true;
        return;
    }
    json_string(call->out, "reason", stop_name(stop));
    json_string(call->out, "detail", stop_detail(stop));
    if (verdict->lower_bound > 0) {
        json_number(call->out, "lower_bound", verdict->lower_bound);
    }
}

void reply_verdict(Call *call, const Verdict *verdict, int64_t steps) {
    call->algorithm = verdict->algorithm ? verdict->algorithm : call->algorithm;
    json_string(call->out, "status", status_name(verdict->status));
    if (verdict->status == STATUS_SOLVED) {
        call->outcome = OUTCOME_SOLVED;
        if (steps != NO_STEPS) {
            reply_steps(call, verdict, steps);
        }
    } else if (verdict->status == STATUS_UNSOLVABLE) {
        call->outcome = OUTCOME_UNSOLVABLE;
        json_string(call->out, "reason", verdict->reason);
        json_string(call->out, "detail", verdict->detail);
    } else {
        call->outcome = OUTCOME_GAVE_UP;
        write_gave_up(call, verdict);
    }
}

void reply_replay(Call *call, const Replay *replay) {
    Buffer *out = call->out;
    json_bool(out, "valid", !replay->fault);
    json_bool(out, "solved", replay->solved);
    json_int(out, "steps", (int64_t)replay->steps);
    if (replay->fault) {
        json_open_object(out, "fault");
        json_int(out, "index", (int64_t)replay->steps);
        json_string(out, "reason", replay->fault);
        json_string(out, "detail", replay->fault_detail);
        json_close_object(out);
    }
}

bool reply_check_solution(Call *call, const Replay *replay) {
    return replay->solved ||
           CONTEXT_FAIL(call->context, ERROR_INTERNAL,
                        "The solution found fails its replay after %zu moves, so it is withheld. "
                        "This is a fault in puzzled; please report the request.",
                        replay->steps);
}

void reply_stats(Call *call) {
    Buffer *out = call->out;
    assumed_write(call);
    json_open_object(out, "stats");
    json_string(out, "algorithm", call->algorithm);
    json_int(out, "nodes", (int64_t)call->context->nodes);
    json_milliseconds(out, "elapsed_ms", monotonic_ns() - call->started_ns);
    json_close_object(out);
}

void reply_about_begin(Call *call, uint32_t seed, uint64_t id) {
    call->seed = seed;
    call->puzzle_id = id;
    json_open_object(call->out, "about");
    json_int(call->out, "seed", seed);
    json_key(call->out, "id");
    buffer_format(call->out, "\"%016" PRIx64 "\"", id);
}

void reply_about_end(Call *call) {
    reply_stats(call);
    json_close_object(call->out);
}

void reply_fail_at_stop(Call *call) {
    static const ErrorCode codes[] = {
        [STOP_TIME] = ERROR_TIME_LIMIT,       [STOP_NODES] = ERROR_NODE_LIMIT,
        [STOP_MEMORY] = ERROR_MEMORY_LIMIT,   [STOP_CANCELLED] = ERROR_CANCELLED,
        [STOP_POOL_FULL] = ERROR_MEMORY_BUSY, [STOP_INLINE_BUDGET] = ERROR_INTERNAL};
    Stop stop = call->context->stop;
    if (stop != STOP_NONE) {
        error_set(&call->context->error, codes[stop], "%s", stop_detail(stop));
    }
}

void reply_fail_too_large(Call *call) {
    const char *advice = call->request->operation->reply == REPLY_VERDICT
                             ? "Leave the bulky parts, such as 'states', 'visited' or 'path', out "
                               "of 'include'; [] gives the counts alone."
                             : "Ask for less at once, or leave the bulky parts out of 'include' "
                               "where the operation has one.";
    error_set(&call->context->error, ERROR_REPLY_TOO_LARGE,
              "The reply would be larger than the %zu MiB allowed. %s",
              call->service->limits.reply_bytes >> 20, advice);
}
