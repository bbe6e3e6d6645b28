// One context a thread: its memory, its error, and its view of the request's budget.
//
// A function that takes a context and returns false or NULL has left the cause there: `error`
// for bad input, or `stop` for a limit. Running out is never a proof of anything.
#pragma once

#include "solver/core/blocks.h"
#include "solver/core/budget.h"
#include "solver/core/error.h"

// Lets tests break a run at a chosen point. Counts start at 1, and 0 means never.
typedef struct {
    uint64_t fail_allocation, stop_poll;
    Stop stop_with;  // the poll's stop; the allocation's too, where it is an abort
    bool ends_grace; // the stop leaves no time for output either
    uint64_t allocations, polls;
} Faults;

typedef struct Guesses Guesses;

// It points into itself, so it must not be copied.
typedef struct {
    int64_t fuel;        // work left before the next look at the clock
    int64_t output_fuel; // the same, for context_output_work
    uint64_t nodes;
    Stop stop;
    bool is_forked;            // it runs a task of parallel_for,
    int thread;                // on this thread
    Budget *budget;            // `own_budget`, unless it is forked
    int64_t grace_end_ns;      // 0 until the deadline is seen to have passed
    int64_t quick_deadline_ns; // 0, or when a quick try goes into overtime
    int64_t overtime_end_ns;   // on this thread's processor clock
    Faults *faults;
    Guesses *guesses; // where readers record theirs, or NULL
    Arena arena;
    Budget own_budget;
    Error error;
} Context;

enum { NS_PER_MS = 1000000 };

// How long replay, writing and drawing may go on past the deadline.
enum { GRACE_MS = 300 };

int64_t monotonic_ns(void);

// Starts with no limits; set those that it should have in `context->budget`.
void context_init(Context *context);
void context_free(Context *context);

// The lease ends when the context that owns the budget is freed.
void context_hold(Context *context, Lease *lease);

// Frees the context, all but `kept`, a block from arena_resize. That stays counted in the pool
// above the budget's, until blocks_clear frees the arena that is returned.
Arena context_free_all_but(Context *context, const void *kept);

// Looks at the clock and the cancel flag now. False means stop, and stays false.
bool context_poll(Context *context);

// Counts work that is not search, in units of roughly 10 to 50 ns. False means stop.
static inline bool context_work(Context *context, uint64_t units) {
    context->fuel -= (int64_t)units;
    return context->fuel >= 0 || context_poll(context);
}

// Counts search nodes, which `node_limit` bounds and `stats` reports. False means stop.
static inline bool context_expand(Context *context, uint64_t nodes) {
    context->nodes += nodes;
    return context_work(context, nodes);
}

// The poll for what follows a search: replay, writing and drawing. These go on after a limit, so
// that the best solution so far is still sent. False after an abort, or once the grace is over.
bool context_is_wanted(Context *context);

// As context_work, for loops that poll context_is_wanted.
static inline bool context_output_work(Context *context, uint64_t units) {
    context->output_fuel -= (int64_t)units;
    return context->output_fuel >= 0 || context_is_wanted(context);
}

static inline bool context_is_aborted(const Context *context) {
    return context->stop >= STOP_CANCELLED;
}

// The first limit stands, but an abort overrides it.
void context_stop(Context *context, Stop stop);

// Lets a search go on in less memory after an allocation has failed. False if something else
// has stopped it.
bool context_recover_memory(Context *context);

// "time_limit", "node_limit" or "memory_limit"; NULL for anything else.
const char *stop_name(Stop stop);

// Records an error, and is false: `return CONTEXT_FAIL(context, ERROR_..., "...", ...);`
#define CONTEXT_FAIL(context, ...) (error_set(&(context)->error, __VA_ARGS__), false)
