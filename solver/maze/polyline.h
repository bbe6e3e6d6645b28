// A path as a few of its cells, for a unit that moves freely between them.
#pragma once

#include "solver/grid/cell_list.h"
#include "solver/maze/rules.h"

// The path's ends, and the cells where its step changes. A portal has a corner at each end. This
// and maze_smooth follow a search, so they go on after a limit.
bool maze_corners(Context *context, const Maze *maze, const Steps *steps, CellList *corners);

// Whether a straight line between open cells is as good as the path that it stands for.
bool maze_may_smooth(const Maze *maze);

// Cells of the path, both ends too. Each two in a row are one step of it or in sight of each other,
// and none can be left out.
bool maze_smooth(Context *context, const Maze *maze, const Steps *steps, CellList *points);
