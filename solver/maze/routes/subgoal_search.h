// A map prepared for many queries: A* on its subgoal graph, guided by landmarks.
#pragma once

#include "solver/maze/rules.h"

typedef struct SubgoalSearch SubgoalSearch;

// NULL where the maze does not suit one, or at a limit. The maze must outlive it.
SubgoalSearch *subgoal_search_create(Context *context, const Maze *maze);

typedef enum {
    ROUTE_FOUND,
    ROUTE_DISCONNECTED,
    ROUTE_UNKNOWN, // a limit came first, or the way is too long for the graph's whole numbers
} RouteAnswer;

// Between two open cells. The steps of a cheapest path are added to `steps`.
RouteAnswer subgoal_search_route(SubgoalSearch *atlas, Cell start, Cell goal, Steps *steps);
