#pragma once

#include "api/request/grid/cells.h"

// Heeds `symbols` and `wall_bits`. Where the symbols do not cover the cells, it guesses them, or
// suggests what they may mean. `terrain` may be NULL.
bool grid_read_guessing(GridSource *source, const Terrain *terrain, MarkedGrid *marked);
