// Breadth-first search over the rooms. Its results choose ends and difficulties, so it belongs to
// the generators and is pinned with them: a solver is free to break its ties otherwise.
#pragma once

#include "solver/maze/generate/rooms.h"

typedef struct {
    uint8_t *ways_back; // for each room reached, the set of one way towards the source; else 0
    Cell reached;       // rooms
    Cell nearer;        // rooms that are nearer than the target
    Cell farthest;      // one of the rooms, and its distance in steps of the finished grid
    int32_t farthest_steps;
} Sweep;

// Goes through `passages`, which are the rooms' ways or their doors. `target` may be NO_CELL.
bool sweep_rooms(Context *context, const Rooms *rooms, const uint8_t *passages, Cell source,
                 Cell target, Sweep *sweep);
