// A tiled maze as a picture, whose cell is one room. The moves are legal, and there may be none.
#pragma once

#include "solver/maze/tiled/maze.h"

void tiled_draw(Scene *scene, const TiledMaze *maze, const Cell *moves, size_t count);
