// `terrain`: what it costs to enter a cell, by its character or number.
#pragma once

#include "api/maze/puzzle.h"

// Has no entries where the field is absent. Refuses `costs` beside it.
bool maze_read_terrain(Call *call, Terrain *terrain);

// Gives the maze the costs of a grid that was read with this terrain.
bool maze_apply_terrain(Call *call, const Terrain *terrain, const MarkedGrid *marked, Maze *maze);
