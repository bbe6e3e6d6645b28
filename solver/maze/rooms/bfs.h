// Breadth-first search over the rooms. Its results choose ends and difficulties, so it belongs to
// the generators and is pinned with them: a solver is free to break its ties otherwise.
#pragma once

#include "solver/maze/rooms/graph.h"

// What `parents` holds for the source.
enum { SEARCH_SOURCE = 1 << DIRECTION_COUNT };

typedef struct {
    uint8_t *parents; // for each room reached, a set of one direction: to its parent; else 0
    Cell reached;     // rooms
    Cell nearer;      // rooms that are nearer than the target
    Cell farthest;    // one of the rooms, and its distance in steps of the finished grid
    int32_t farthest_steps;
} RoomSearch;

// Goes through `passages`, which is the graph's `adjacent` or its `passages`. `target` may be
// NO_CELL.
bool search_rooms(Context *context, const MazeGraph *graph, const uint8_t *passages, Cell source,
                  Cell target, RoomSearch *search);

// The steps from the source to each room that it reaches, and 0 for any other. NULL at a limit.
int32_t *search_distances(Context *context, const MazeGraph *graph, const uint8_t *passages,
                          Cell source);
