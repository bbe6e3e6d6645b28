// A maze from a seed: make candidates, measure them, and keep the right one.
#pragma once

#include "solver/maze/generate/measure.h"
#include "solver/maze/generate/plan.h"

typedef struct {
    Cell start, goal; // in the layout's grid, as the stairs are; or the rooms of a tiling
    CellList stairs;
    MazeMeasures measures;
    int64_t effort; // where a difficulty was asked for
    bool is_perfect;
    uint64_t id;
} GeneratedMaze;

// Builds the maze in the layout's grid, or for another tiling in its graph. Refuses `steps` or a
// grade that cannot be had.
bool maze_generate(Context *context, MazeLayout *layout, const MazePlan *plan, GeneratedMaze *maze);
