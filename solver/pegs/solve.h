// Solves a peg puzzle in the fewest jumps or sweeps, or proves that it cannot be won.
#pragma once

#include "solver/pegs/rules.h"

typedef struct {
    Verdict verdict; // `optimal` and `lower_bound` speak of what the puzzle minimizes
    Jumps jumps;     // where it is solved
} PegsSolution;

void pegs_solve(Context *context, const PegsPuzzle *puzzle, PegsSolution *solution);

// Given a win in `solution->jumps`, seeks a better one for a fraction of a second at most, and
// fills in the verdict.
void pegs_improve(Context *context, const PegsPuzzle *puzzle, PegsSolution *solution);
