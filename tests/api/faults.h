// Breaks a request at one point after another, as SQLite's fault tests do. Nothing may leak, the
// reply must name what stopped it, and whatever it still claims must agree with the undisturbed
// run.
#pragma once

#include "tests/api/examples.h"
#include "tests/support/ask.h"

typedef enum {
    AT_ALLOCATION, // the Nth is refused
    AT_POLL,       // the Nth finds the stop
    AT_NODE,       // the request has a `node_limit` of N
} FaultSite;

typedef struct {
    FaultSite site;
    Stop stop;
} Fault;

#define EVERY_POINT UINT64_MAX

// Tries every N where the request has at most `most_points`. Otherwise it tries about that many:
// the first few, the last few, and some evenly between. Returns how many of the runs were struck.
uint64_t break_example(const Example *example, Fault fault, uint64_t most_points);

// Whether `picture` is what a request for a solution's drawing may give under this fault: the
// drawing of the moves that `solve` finds when it is broken at some point, or at none.
bool picture_shows_a_solution(const Example *example, Fault fault, Text picture);
