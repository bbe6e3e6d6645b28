#pragma once

#include "solver/maze/search/search.h"

// A*, or without `is_guided` Dijkstra's algorithm, where all steps cost alike. Returns the goal,
// which is yet to be traced, or NO_CELL.
Cell search_bucket_astar(Search *search, bool is_guided);
