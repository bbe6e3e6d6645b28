// A map prepared for many queries: A* on its subgoal graph, guided by landmarks.
#pragma once

#include "solver/maze/rules.h"

typedef struct Atlas Atlas;

// NULL where the maze does not suit one, or at a limit. The maze must outlive it.
Atlas *atlas_create(Context *context, const Maze *maze);

typedef enum {
    ATLAS_FOUND,
    ATLAS_DISCONNECTED,
    ATLAS_UNKNOWN, // a limit came first, or the way is too long for the graph's whole numbers
} AtlasAnswer;

// Between two open cells. The steps of a cheapest path are added to `steps`.
AtlasAnswer atlas_route(Atlas *atlas, Cell start, Cell goal, Steps *steps);
