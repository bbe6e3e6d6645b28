// What the maze operations do for a maze that came as a picture.
#pragma once

#include "api/maze/puzzle.h"

// For `read`: where the picture shows square rooms, their grid takes the place of its pixels.
bool maze_take_lattice(Call *call, MazePuzzle *puzzle);

// The path down the middle of its corridors. Under rules that such a line would break, its corners.
bool maze_centerline(Context *context, const Maze *maze, const Steps *steps, CellList *points);

// Draws the steps on the user's own picture. False, with nothing drawn, where none was kept.
bool maze_draw_on_picture(Scene *scene, const MazePuzzle *puzzle, const Steps *steps);
