// Joins the pieces of a mask by the shortest bridges.
#pragma once

#include "solver/maze/rooms/graph.h"

// Of the first `size` cells, opens in `shape` the rooms of the bridges. The walls there are still
// adjacent to their neighbours, and some room is open.
bool join_pieces(Context *context, const MazeGraph *graph, Cell size);
