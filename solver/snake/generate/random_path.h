// A random path that repeats no cell, for a body to lie on.
#pragma once

#include "solver/core/rng.h"
#include "solver/grid/grid.h"

// The grid has no walls yet, and at least `count` cells. False at a limit.
bool snake_random_path(Context *context, Rng *rng, const Grid *grid, Cell *path, int count);
