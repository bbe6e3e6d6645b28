// The cheapest path by way of the waypoints: the keys, and the cells of `visit` and `via`.
//
// Cut a path at each cell where its Progress grows. Each piece runs from a waypoint to another, and
// may be replaced by a cheapest one that needs no more keys and ends in as good a facing: to pass
// other waypoints on the way can only help. So one search from each waypoint finds all pieces that
// matter, and dynamic programming over Progress puts them in order (Held and Karp, 1962). Without
// waypoints, that is a single search.
#pragma once

#include "solver/maze/general/edges.h"

typedef struct Tour Tour;

// For the maze of the edges' search and its goals, of which there may be none. NULL at a limit.
Tour *tour_create(Edges edges);
void tour_free(Tour *tour);

// The least cost from an open cell to a goal that counts, or INFINITY. A later call reuses the
// searches of this one, and must start at a checkpoint or at the first cell of `via`. False at a
// limit, as for the two below.
bool tour_solve(Tour *tour, Cell start, Facing facing, double *cost);

// The path of that cost, and its goal.
bool tour_trace(const Tour *tour, Steps *steps, Cell *goal);

// After tour_solve, where the only waypoints are keys: records the least cost of each cell that the
// start reaches in a table that is empty.
bool tour_reach(Tour *tour, StateTable *least);
