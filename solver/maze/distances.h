#pragma once

#include "solver/maze/rules.h"

typedef struct {
    const char *algorithm;
    const double *costs; // by cell, where it has a path
    const uint8_t *has_way;
} MazeDistances;

// The least cost from each cell to the nearest goal. False at a limit.
bool maze_distances(Context *context, const Maze *maze, MazeDistances *distances);
