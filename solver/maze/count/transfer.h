// Counts the paths through open ground many times faster than frontier.h does.
#pragma once

#include "solver/core/natural.h"
#include "solver/maze/count/junctions.h"
#include "solver/maze/rules.h"

// Whether the block is flat, has four directions, fills a narrow box well, and is entered and left
// at the sides of that box.
bool transfer_suits(const Maze *maze, const JunctionGraph *block);

// For a block that suits: the number of states that it would update.
double transfer_work(const Grid *grid, const JunctionGraph *block);

// Adds the number of simple paths from the block's entrance to its exit to `total`.
bool transfer_count(Context *context, const Grid *grid, const JunctionGraph *block, Natural *total);
