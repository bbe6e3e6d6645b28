// Textbook solvers. Tiles are in reading order with 0 for the blank, and each returns the fewest
// moves of a solvable board.
#pragma once

#include "solver/sliding/rules.h"

// Breadth-first search with a hash set, to the goal with the blank last.
int baseline_eight(const Tile tiles[9]);

// IDA* with Manhattan distance and linear conflicts, to the goal with the blank first.
int baseline_fifteen(const Tile tiles[16], uint64_t *nodes);
