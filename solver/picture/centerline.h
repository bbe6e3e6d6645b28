// A path redrawn down the middle of its corridors, in a few straight lines.
#pragma once

#include "solver/grid/cell_list.h"

typedef struct {
    CellList cells; // from the path's first cell to its last
    double width;   // of the corridors along it, in cells
} Centerline;

// The steps go from `start` to open neighbours, on a grid of one level. No line between two of the
// cells touches a wall, so there are no cells where the path squeezes past a wall's corner.
bool centerline_find(Context *context, const Grid *grid, Cell start, const Steps *steps,
                     Centerline *line);
