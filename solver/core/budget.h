// What one request may spend. Every thread that works for it shares the one budget.
#pragma once

#include "solver/core/pool.h"

#include <stdint.h>

typedef enum {
    STOP_NONE,
    // Limits: the search ends, and what it has found so far may still be sent.
    STOP_TIME,
    STOP_NODES,
    STOP_MEMORY,
    // Aborts: whatever the operation goes on to make is thrown away.
    STOP_CANCELLED,     // the client has left
    STOP_POOL_FULL,     // other requests hold the memory
    STOP_INLINE_BUDGET, // too much for a quick try
} Stop;

// False means that no further index is to be handed out.
typedef bool (*ParallelStep)(void *shared, size_t index, int thread);

// The threads, which the program supplies. Solvers use them through parallel.h.
typedef struct {
    // Calls `step` for each index below `count`, in order, on the caller (thread 0) and on helpers
    // while their cores are idle. Returns once every call has.
    void (*run)(void *threads, size_t count, ParallelStep step, void *shared);
    // Blocks a helper for as long as a request needs its core.
    void (*yield)(void *threads, int helper);
    void *threads;
    int width; // threads are numbered below this
} ParallelFor;

// Something outside the arena that a request uses until it ends, such as a shared map.
typedef struct Lease {
    void (*end)(struct Lease *lease);
    struct Lease *next;
} Lease;

typedef struct {
    int64_t deadline_ns;
    uint64_t node_limit;
    MemoryPool memory;
    const atomic_bool *cancelled;    // or NULL
    const ParallelFor *parallel_for; // NULL for one thread
    _Atomic Stop forked_stop;        // between fork and join, what has stopped one of the threads
    Lease *_Atomic leases;
} Budget;
