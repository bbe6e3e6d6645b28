#include "solver/core/context.h"

#include <time.h>

// Some tens of microseconds of work: the clock costs under 1% and limits are still kept.
enum { POLL_INTERVAL = 1024 };

enum { OVERTIME_NS = 150000 };

static int64_t read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 * NS_PER_MS + now.tv_nsec;
}

int64_t monotonic_ns(void) {
    return read_clock(CLOCK_MONOTONIC);
}

// The wall clock is cheap, but also runs while the thread is preempted. So only processor time
// ends a quick try: a small request must not land behind long searches by bad luck.
static bool exceeds_inline_budget(Context *context, int64_t now_ns) {
    if (!context->quick_deadline_ns || now_ns <= context->quick_deadline_ns) {
        return false;
    }
    int64_t used_ns = read_clock(CLOCK_THREAD_CPUTIME_ID);
    if (!context->overtime_end_ns) {
        context->overtime_end_ns = used_ns + OVERTIME_NS;
    }
    return used_ns > context->overtime_end_ns;
}

void context_init(Context *context) {
    *context = (Context){.own_budget = {.deadline_ns = INT64_MAX,
                                        .node_limit = UINT64_MAX,
                                        .memory.total = SIZE_MAX}};
    context->budget = &context->own_budget;
    context->arena.pool = &context->own_budget.memory;
}

void context_hold(Context *context, Lease *lease) {
    lease->next = atomic_exchange(&context->budget->leases, lease);
}

static void end_leases(Budget *budget) {
    for (Lease *lease = budget->leases, *next; lease; lease = next) {
        next = lease->next;
        budget->leases = next;
        lease->end(lease);
    }
}

void context_free(Context *context) {
    end_leases(&context->own_budget);
    blocks_clear(&context->arena, NULL);
}

Arena context_free_all_but(Context *context, const void *kept) {
    end_leases(&context->own_budget);
    blocks_clear(&context->arena, kept);
    Arena left = context->arena;
    left.pool = context->budget->memory.parent;
    return left;
}

void context_stop(Context *context, Stop stop) {
    if (context->stop == STOP_NONE || (stop >= STOP_CANCELLED && !context_is_aborted(context))) {
        context->stop = stop;
    }
    context->fuel = context->output_fuel = -1;
}

static void inject_faults(Context *context) {
    Faults *faults = context->faults;
    if (faults && ++faults->polls == faults->stop_poll) {
        context_stop(context, faults->stop_with);
        if (faults->ends_grace) {
            context->budget->deadline_ns = context->grace_end_ns = -1;
        }
    }
}

static void check_aborts(Context *context, int64_t now_ns) {
    inject_faults(context);
    const atomic_bool *cancelled = context->budget->cancelled;
    if (cancelled && atomic_load_explicit(cancelled, memory_order_relaxed)) {
        context_stop(context, STOP_CANCELLED);
    }
    if (!context_is_aborted(context) && exceeds_inline_budget(context, now_ns)) {
        context_stop(context, STOP_INLINE_BUDGET);
    }
}

// The grace counts from the first look past the deadline, so a thread that was kept off its core
// does not lose its answer by that.
static bool is_past_deadline(Context *context, int64_t now_ns) {
    if (now_ns > context->budget->deadline_ns && !context->grace_end_ns) {
        context->grace_end_ns = now_ns + (int64_t)GRACE_MS * NS_PER_MS;
    }
    return now_ns > context->budget->deadline_ns;
}

// Under test, every check is a poll, so that each can be made to fail.
static uint64_t poll_interval(const Context *context) {
    return context->faults ? 0 : POLL_INTERVAL;
}

bool context_is_wanted(Context *context) {
    int64_t now_ns = monotonic_ns();
    check_aborts(context, now_ns);
    if (context_is_aborted(context)) {
        return false;
    }
    if (is_past_deadline(context, now_ns) && now_ns > context->grace_end_ns) {
        context->stop = STOP_TIME;
        context->fuel = context->output_fuel = -1;
        return false;
    }
    context->output_fuel = (int64_t)poll_interval(context);
    return true;
}

static void heed_other_threads(Context *context) {
    Budget *budget = context->budget;
    if (context->thread) {
        budget->parallel_for->yield(budget->parallel_for->threads, context->thread);
    }
    Stop stop = atomic_load_explicit(&budget->forked_stop, memory_order_relaxed);
    if (stop != STOP_NONE) {
        context_stop(context, stop);
    }
}

bool context_poll(Context *context) {
    if (context->is_forked) {
        heed_other_threads(context);
    }
    int64_t now_ns = monotonic_ns();
    check_aborts(context, now_ns);
    if (context->nodes > context->budget->node_limit) {
        context_stop(context, STOP_NODES);
    }
    if (is_past_deadline(context, now_ns)) {
        context_stop(context, STOP_TIME);
    }
    if (context->stop != STOP_NONE) {
        context->fuel = -1;
        return false;
    }
    uint64_t interval = poll_interval(context),
             nodes_left = context->budget->node_limit - context->nodes;
    context->fuel = (int64_t)(nodes_left < interval ? nodes_left : interval);
    return true;
}

bool context_recover_memory(Context *context) {
    if (context->stop == STOP_MEMORY) {
        context->stop = STOP_NONE;
    }
    return context_poll(context);
}

const char *stop_name(Stop stop) {
    switch (stop) {
    case STOP_TIME:
        return "time_limit";
    case STOP_NODES:
        return "node_limit";
    case STOP_MEMORY:
        return "memory_limit";
    default:
        return NULL;
    }
}
