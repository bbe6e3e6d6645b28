// The table of the algorithms that make a maze.
#pragma once

#include "solver/maze/generate/algorithms/carve.h"

// Each has one of the three functions.
typedef struct {
    bool (*carve_graph)(Context *context, const MazeGraph *graph, Rng *rng);
    bool (*carve_rectangle)(Context *context, const MazeGraph *graph, Rng *rng, Cell corner);
    bool (*carve_cells)(Context *context, const MazeGraph *graph, Rng *rng,
                        const CellOptions *options);
} MazeCarver;

// In the same order, with the default first. The names end in NULL.
extern const MazeCarver MAZE_CARVERS[];
extern const char *const MAZE_CARVER_NAMES[];
