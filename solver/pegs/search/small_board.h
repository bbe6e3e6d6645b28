// Breadth-first search for boards so small that a bit for every position costs nothing.
#pragma once

#include "solver/pegs/solve.h"

enum { SMALL_BOARD_HOLES = 15 };

// Of the solutions with the fewest jumps, finds the lexicographically smallest.
void pegs_solve_small(Context *context, const PegsPuzzle *puzzle, PegsSolution *solution);
