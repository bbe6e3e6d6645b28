// The shape that a maze fills: the dark cells of a grid.
#pragma once

#include "solver/grid/marks.h"
#include "solver/maze/rooms/graph.h"

// Scales the mask to each level of a graph that has all its rooms. A room stays where at least half
// its share is dark. Refuses a mask that leaves none, or one in pieces unless it `joins` them.
bool mask_apply(Context *context, const MarkedGrid *mask, bool joins, MazeGraph *graph);
