// Breaks a request at one point after another, as SQLite's fault tests do: the Nth allocation
// fails, or the Nth poll finds the time up or the client gone. Nothing may leak, and whatever the
// reply still claims must agree with the undisturbed run.
#pragma once

#include "tests/support/ask.h"

typedef struct {
    const char *target;
    Text body; // with a NUL after it
} Example;

// STOP_MEMORY strikes at allocations, and any other stop at polls. It tries N = 1, 1 + `stride` and
// so on, until a run ends before its fault is due.
void break_example(const Example *example, Stop stop, uint64_t stride);
