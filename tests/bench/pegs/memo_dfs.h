// The textbook solver for single jumps: depth-first search on a bit board, with a hash set of the
// positions that have failed.
#pragma once

#include "solver/pegs/rules.h"

// Gives up after `seconds` of processor time.
Status memo_dfs_solve(const PegsPuzzle *puzzle, double seconds, Jumps *jumps);
