// A maze as a picture. `path` holds legal steps from the start, and may have none.
#pragma once

#include "solver/draw/cells.h"
#include "solver/maze/rules.h"

typedef enum { MAZE_BLOCKS, MAZE_LINES } MazeStyle;

void maze_draw(Scene *scene, const Maze *maze, MazeStyle style, const Steps *path);

// One level reads back as the same grid with the same ends.
bool maze_draw_text(Buffer *out, const Maze *searched, const Steps *path);
