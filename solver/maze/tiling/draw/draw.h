// A maze of a tiling as a picture, whose cell is one room. The moves are legal, and there may be
// none.
#pragma once

#include "solver/maze/tiling/maze.h"

void tiling_draw(Scene *scene, const RoomMaze *maze, const Cell *moves, size_t count);
