// What makes a maze hard, counted in rooms. Cell by cell, each open cell is a room.
#pragma once

#include "solver/maze/rooms/graph.h"

// A wrong branch of at most this many rooms is seen through at a glance.
enum { SHALLOW_DEPTH = 4 };

typedef struct {
    int32_t steps;          // of the shortest solution, in the finished grid
    int32_t decisions;      // rooms on it with more than one passage onward
    int32_t hard_decisions; // those with a wrong branch deeper than SHALLOW_DEPTH, in a tree
    int32_t dead_ends;      // rooms with one passage, other than the ends
    int32_t dead_end_rooms; // those that lead only to dead ends
    int32_t deepest;        // the most of them in a row
    int32_t searched;       // rooms nearer to the start than the goal is, where asked for
} MazeMeasures;

// `is_tree` promises that the passages make no loop and join all rooms that have one. Without
// `counts_searched`, a tree then needs no search at all.
bool measure_maze(Context *context, const MazeGraph *graph, Cell start, Cell goal, bool is_tree,
                  bool counts_searched, MazeMeasures *measures);
