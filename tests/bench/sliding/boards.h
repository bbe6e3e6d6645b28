// The boards of a benchmark, and the product's results on them.
#pragma once

#include "solver/sliding/solve.h"

typedef struct {
    int count;
    SlidingPuzzle *puzzles;
    int *best_steps; // as published, or NULL for seeded boards
} Boards;

Boards boards_seeded(Context *memory, int side, int count, SlidingOrder order);

// From a file of BENCH_DATA, or seeded where it is absent.
Boards boards_published(Context *memory, const char *name, int side, int count, SlidingOrder order);

typedef struct {
    double seconds, nodes, steps, lower_bound;
    bool optimal;
} Result;

// The solution is replayed, and held against the published length.
Result boards_solve(const Boards *boards, int index, const SlidingTables *tables, SlidingMode mode,
                    int time_limit_ms);
