// Counts the sequences of jumps that win.
#pragma once

#include "solver/core/natural.h"
#include "solver/pegs/rules.h"

typedef struct {
    Verdict verdict;
    const char *digits; // NULL where it gave up
} PegsCount;

void pegs_count(Context *context, const PegsPuzzle *puzzle, PegsCount *count);

// A count that can be left and taken up again.
typedef struct Counter Counter;

// For a puzzle with an empty hole, and at least one of `finishes`.
Counter *counter_new(Context *context, const PegsPuzzle *puzzle, Holes finishes);

// Counts on, until it would have expanded more than `budget` positions in all. NULL then, and at a
// limit; otherwise the count, and it must not run again.
Natural *counter_run(Counter *counter, uint64_t budget);
