#pragma once

#include "solver/maze/count/plain_graph.h"
#include "solver/maze/rules.h"

typedef struct {
    Verdict verdict;
    const char *digits; // in decimal, unless it gave up
} MazeCount;

// The exact number of simple paths from the start to a goal.
MazeCount maze_count(Context *context, const Maze *maze);
MazeCount maze_count_graph(Context *context, const PlainGraph *graph);
