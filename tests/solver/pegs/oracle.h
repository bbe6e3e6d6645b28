// Plain peg solitaire by memoised recursion. It shares only the holes' places with the solver.
#pragma once

#include "solver/core/rng.h"
#include "solver/pegs/rules.h"

enum { ORACLE_NEVER = 1000 };

typedef struct {
    unsigned __int128 wins;
    int fewest_jumps, fewest_sweeps; // or ORACLE_NEVER
    Jumps smallest;                  // the lexicographically smallest of the shortest wins
} PegsTruth;

PegsTruth pegs_oracle(const PegsPuzzle *puzzle);

// The position after a jump, or 0 where it is illegal.
Holes pegs_oracle_after(const PegsPuzzle *puzzle, Holes pegs, int from, int to);

// Full of pegs, to be finished anywhere.
PegsPuzzle pegs_named(const char *name);

// With one empty hole, and a finish or 0 for anywhere, both counted from 1.
PegsPuzzle pegs_vacancy(const char *name, int hole, int finish);

// Rows are parted by '/'.
PegsPuzzle pegs_from_layout(const char *rows, Lattice lattice);

// Any board, rule and finish. About half can be won, and many are symmetric.
PegsPuzzle pegs_random_puzzle(Rng *rng, int most_pegs);
