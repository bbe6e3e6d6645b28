// Puts chosen passages into a perfect maze, and keeps it perfect: Kruskal's algorithm, with the
// chosen ones first and then the maze's own. So one old passage goes for each that is new.
#pragma once

#include "solver/maze/generate/disjoint_sets.h"

typedef struct {
    const MazeGraph *graph;
    DisjointSets *sets;
    uint8_t *chosen; // a set of directions for each room
} Forest;

bool forest_create(Context *context, const MazeGraph *graph, Forest *forest);

// False, and no change, where it would close a loop of chosen passages.
static inline bool forest_choose(const Forest *forest, Cell room, RoomDirection direction) {
    if (!(forest->chosen[room] >> direction & 1) &&
        !sets_unite(forest->sets, room, graph_next(forest->graph, room, direction))) {
        return false;
    }
    graph_link(forest->graph, forest->chosen, room, direction);
    return true;
}

// Chooses the path from `room` to the source of a search, which has these `parents`.
bool forest_choose_path(Context *context, const Forest *forest, const uint8_t *parents, Cell room);

// Changes the graph's passages.
bool forest_impose(Context *context, const Forest *forest, Rng *rng);
