// Fork and join: one search on all the cores that other requests leave idle.
//
// A helper gives its core back by pausing inside context_poll while a request needs it. So a task
// must poll, and must neither spin on another task nor hold a lock across a poll.
#pragma once

#include "solver/core/context.h"

// `context` is the thread's own, on the caller's budget. `thread` is below parallel_width, and no
// two tasks that run at once have the same. False means that no further task need start.
//
// A task may read any memory, but resize or free only the blocks that it made.
typedef bool (*ParallelTask)(Context *context, void *shared, size_t index, int thread);

// The most threads that parallel_for will use. It is 1 under a node limit, so that the same limit
// always gives the same reply; and in a quick try, a batch, another task, or under Faults.
int parallel_width(const Context *context);

// Starts a task for each index below `count`, in order; each should be worth 50 µs or more. A task
// that ends stopped stops the others. At the join the caller takes over their nodes, stop, error
// and memory. False where `context` then holds a stop or an error.
bool parallel_for(Context *context, size_t count, ParallelTask task, void *shared);
