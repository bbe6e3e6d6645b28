// The stars with which a drawing shows its solution.
#pragma once

#include "solver/grid/marks.h"

// Opens the cells that hold ROLE_PATH, if they are one path from the start's mark to a goal's.
// Otherwise `off_path` is one of them, and the grid is of no use. In a drawing without other walls
// the stars might be the walls, so there they must be a line of straight steps that never branches.
bool drawn_path_open(Context *context, MarkedGrid *marked, bool has_walls, Cell *off_path);
