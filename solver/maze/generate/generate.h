// A maze from a seed: carve, braid, place the ends, measure, and of several keep the right one.
#pragma once

#include "solver/maze/generate/algorithms/algorithms.h"
#include "solver/maze/generate/layout.h"
#include "solver/maze/generate/measure.h"

typedef enum { DIFFICULTY_EASY, DIFFICULTY_MEDIUM, DIFFICULTY_HARD, DIFFICULTY_ANY } Difficulty;

typedef struct {
    const MazeCarver *carver; // one that suits the site
    uint32_t seed;
    uint32_t braid, density; // in millionths
    int decoy_length;
    Entrance start, goal;
    bool moves_ends_apart; // to the two rooms farthest from each other
    Difficulty difficulty;
} MazePlan;

typedef struct {
    Cell start, goal; // in the site's grid, as the stairs are
    Cell *stairs;
    size_t stair_count;
    MazeMeasures measures;
    int64_t effort; // where a difficulty was asked for
    uint64_t id;
} GeneratedMaze;

// Builds the maze in the site's grid. False only at a limit.
bool maze_generate(Context *context, MazeLayout *layout, const MazePlan *plan, GeneratedMaze *made);
