// Makes a position that can be won, by playing backwards from its last peg.
#pragma once

#include "solver/core/rng.h"
#include "solver/pegs/rules.h"

// Gives a puzzle on a named board its `pegs`, fewer than it has holes, and its `finish`. `jumps`
// becomes a way to win it. False only at a limit.
bool pegs_generate(Context *context, PegsPuzzle *puzzle, int peg_count, Rng *rng, Jumps *jumps);

// Of a puzzle on a named board.
uint64_t pegs_id(const PegsPuzzle *puzzle);
