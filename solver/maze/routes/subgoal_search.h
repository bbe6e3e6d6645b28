// A map prepared for many queries: A* on its subgoal graph, guided by landmarks.
#pragma once

#include "solver/maze/routes/subgoals.h"

typedef struct SubgoalSearch SubgoalSearch;

// NULL where the maze does not suit one, or at a limit. The maze must outlive it.
SubgoalSearch *subgoal_search_create(Context *context, const Maze *maze);

// Between two open cells. The steps of a cheapest path are added to `steps`.
RouteAnswer subgoal_search_route(SubgoalSearch *search, Cell start, Cell goal, Steps *steps);
