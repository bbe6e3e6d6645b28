#pragma once

#include "solver/maze/search/search.h"

// A*, or unguided Dijkstra's algorithm, where all steps cost alike. Returns the goal, which is
// yet to be traced, or NO_CELL.
Cell search_even_astar(Search *search, bool is_guided);
