// Makes boards from a seed. Only exact distances steer it, and those are the same whichever tables
// and solver find them.
#pragma once

#include "solver/core/rng.h"
#include "solver/sliding/solve.h"

// Each takes a puzzle with its size and goal, and gives it tiles.

// Uniform among the solvable boards.
bool sliding_shuffle(Context *context, Rng *rng, SlidingPuzzle *puzzle);

// Exactly `steps` from the goal, which is at most what sliding_most_steps allows.
bool sliding_scramble(Context *context, const SlidingTables *tables, Rng *rng, int steps,
                      SlidingPuzzle *puzzle);

bool sliding_most_steps(Context *context, const SlidingTables *tables, const SlidingPuzzle *puzzle,
                        int *steps);

typedef struct {
    uint64_t id;
    int misplaced, manhattan, linear_conflicts;
} SlidingMeasures;

bool sliding_measure(Context *context, const SlidingPuzzle *puzzle, SlidingMeasures *measures);
