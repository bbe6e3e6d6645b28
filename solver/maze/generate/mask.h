// The shape that a maze fills: the dark cells of a grid.
#pragma once

#include "solver/grid/marks.h"
#include "solver/maze/generate/graph.h"

// Scales the mask to each level of `shape`. A room stays where at least half its share is dark.
bool mask_apply(Context *context, const MarkedGrid *mask, Grid *shape);

// Fails unless a level has rooms, and they are all joined side to side.
bool mask_check_whole(Context *context, const MazeGraph *graph);
