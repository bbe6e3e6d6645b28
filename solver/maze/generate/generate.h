// A maze from a seed: carve, braid, place the ends, measure, and of several keep the right one.
#pragma once

#include "solver/grid/cell_list.h"
#include "solver/maze/generate/algorithms/algorithms.h"
#include "solver/maze/generate/layout.h"
#include "solver/maze/generate/measure.h"

typedef enum { DIFFICULTY_EASY, DIFFICULTY_MEDIUM, DIFFICULTY_HARD, DIFFICULTY_ANY } Difficulty;

typedef struct {
    const MazeCarver *carver; // one that suits the layout
    uint32_t seed;
    uint32_t braid, density; // in millionths
    int decoy_length;
    Entrance start, goal;
    bool moves_ends_apart; // to the two rooms farthest from each other
    Difficulty difficulty;
} MazePlan;

typedef struct {
    Cell start, goal; // in the layout's grid, as the stairs are
    CellList stairs;
    MazeMeasures measures;
    int64_t effort; // where a difficulty was asked for
    uint64_t id;
} GeneratedMaze;

// Builds the maze in the layout's grid. False only at a limit.
bool maze_generate(Context *context, MazeLayout *layout, const MazePlan *plan, GeneratedMaze *maze);
