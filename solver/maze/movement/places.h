// A unit of n by n cells moves as a unit of one cell does on a grid of its places: the walls are
// widened up and to the left, and each cost is the dearest of the square. So every search serves
// it.
#pragma once

#include "solver/maze/rules.h"

// Puts the places in the stead of the maze's walls and costs, which it does not write to.
bool maze_find_places(Context *context, Maze *maze);
