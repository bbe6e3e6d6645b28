// Breadth-first search in four directions at a few nanoseconds a node, after a pass over the grid.
#pragma once

#include "solver/maze/search/search.h"

// Whether it can serve, and the ends are far enough apart to repay that pass.
bool packed_bfs_suits(const Search *search);

// As search_breadth_first, but it needs no marks.
Cell packed_bfs(Search *search);
