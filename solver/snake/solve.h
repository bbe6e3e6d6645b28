// The fewest steps that bring a snake's head to the goal.
#pragma once

#include "solver/snake/rules.h"

typedef struct {
    Verdict verdict;
    Steps moves; // where it is solved
} SnakeSolution;

// A limit leaves the best path so far with a lower bound, or gives up.
// Only the moves stay allocated.
SnakeSolution snake_solve(Context *context, const SnakePuzzle *puzzle);
