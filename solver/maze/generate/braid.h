#pragma once

#include "solver/maze/rooms/graph.h"

// Opens dead ends into loops, in random order, until `share` of them (in millionths) are gone or no
// more can go. `cells` is the grid of a maze made cell by cell, and otherwise NULL.
bool braid_maze(Context *context, const MazeGraph *graph, Rng *rng, uint32_t share, Grid *cells);
