// Threads that take the parts of a batch or of a search, but only while a core is idle. Such a
// request therefore holds one worker like any other, and a newcomer never waits for its parts.
#pragma once

#include "solver/core/budget.h"

// Below the event loops, so that probes and quick requests stay quick.
enum { WORKER_NICENESS = 10 };

typedef struct Helpers Helpers;

// One fewer than `cores`, since whoever asks for help works too.
Helpers *helpers_start_at(int cores, int niceness);

static inline Helpers *helpers_start(int cores) {
    return helpers_start_at(cores, WORKER_NICENESS);
}

void helpers_stop(Helpers *helpers);

// Only for a thread that has claimed a core.
const ParallelFor *helpers_parallel_for(const Helpers *helpers);

// Around a request's work. A claim never waits: a helper makes way at its next poll.
void helpers_claim_core(Helpers *helpers);
void helpers_release_core(Helpers *helpers);
