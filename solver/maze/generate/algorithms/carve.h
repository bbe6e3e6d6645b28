// The algorithms, a file each. They start with no passage open, and are false only at a limit.
#pragma once

#include "solver/maze/rooms/graph.h"

// These make a spanning tree of any connected graph of two or more rooms.
bool carve_backtracker(Context *context, const MazeGraph *graph, Rng *rng);
bool carve_kruskal(Context *context, const MazeGraph *graph, Rng *rng);
bool carve_prim(Context *context, const MazeGraph *graph, Rng *rng);
bool carve_wilson(Context *context, const MazeGraph *graph, Rng *rng);
bool carve_aldous_broder(Context *context, const MazeGraph *graph, Rng *rng);
bool carve_hunt_and_kill(Context *context, const MazeGraph *graph, Rng *rng);
bool carve_growing_tree(Context *context, const MazeGraph *graph, Rng *rng);

// These make a spanning tree of one level, which is a full rectangle with `corner` at its top left.
bool carve_eller(Context *context, const MazeGraph *graph, Rng *rng, Cell corner);
bool carve_division(Context *context, const MazeGraph *graph, Rng *rng, Cell corner);
bool carve_sidewinder(Context *context, const MazeGraph *graph, Rng *rng, Cell corner);
bool carve_binary_tree(Context *context, const MazeGraph *graph, Rng *rng, Cell corner);

// Cell by cell, each room is a cell of `grid`, which starts as all wall.
typedef struct {
    Grid *grid;
    Cell start, goal;
    int decoy_length;
    uint32_t density; // in millionths
} CellOptions;

bool carve_decoys(Context *context, const MazeGraph *graph, Rng *rng, const CellOptions *options);
bool carve_noise(Context *context, const MazeGraph *graph, Rng *rng, const CellOptions *options);
