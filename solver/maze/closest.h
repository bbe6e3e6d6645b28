#pragma once

#include "solver/maze/search/search.h"

// The cells that the start reaches and that are nearest to a goal in a straight line. Leaves the
// search cleared. False at a limit.
bool maze_find_closest(Search *search, CellList *cells);
