// The boards of a benchmark, and the product's results on them.
#pragma once

#include "api/api.h"
#include "solver/sliding/rules.h"

// Each has the goal with the blank last.
typedef struct {
    int count;
    SlidingPuzzle *puzzles;
    int *best_steps; // as published, or NULL for seeded boards
} Boards;

Boards boards_random(Context *memory, int side, int count);

// By moves of which none takes back the one before.
Boards boards_shuffled(Context *memory, int side, int count, int moves);

// The first of a file of BENCH_DATA, or random ones where it is absent.
Boards boards_published(Context *memory, const char *name, int side, int count);

Boards boards_parsed(Context *memory, const char *tiles, int side);

typedef struct {
    double seconds; // of this thread
    double wall_seconds, nodes, steps, lower_bound;
    bool optimal;
} Result;

// A whole request without HTTP, with the default reply; `query` is as in "mode=fast". The result is
// held against the published length.
Result boards_solve(const Service *service, const Boards *boards, int index, const char *query);
