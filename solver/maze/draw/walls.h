// What lies still in a maze's picture: its walls and its edge.
#pragma once

#include "solver/maze/draw/draw.h"

enum { MAZE_CELL_UNITS = 40, MAZE_ARROW_UNITS = 60 };

typedef struct {
    const Maze *maze;
    MazeStyle style;
    uint8_t *is_shown; // by cell: a wall that is drawn, so neither the frame nor a mask's outside
    uint8_t *scratch;  // by cell; NULL where no layer needs it
} MazeWalls;

bool maze_walls_find(Scene *scene, const Maze *maze, MazeStyle style, MazeWalls *walls);

// Where a cell is a gap in the outer wall, gives the step that leads out of it.
bool maze_walls_is_gap(const MazeWalls *walls, Cell cell, Step *outwards);

// Fills the cells, square or hexagonal, for which `is_filled` is not 0.
void maze_fill_cells(const Maze *maze, const GridView *view, const uint8_t *is_filled, Color color);

void maze_walls_draw(const MazeWalls *walls, const GridView *view);
