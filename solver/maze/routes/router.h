// Many queries on one map.
#pragma once

#include "solver/maze/prepared/prepared.h"

typedef struct {
    Cell start, goal;
} RouteQuery;

typedef struct Router Router;

// The queries to come decide whether the map is worth preparing, unless it comes `prepared`, as for
// prepared_solve. NULL at a limit.
Router *router_create(Context *context, const Maze *maze, const PreparedMap *prepared,
                      MazeOptions options, const RouteQuery *queries, size_t count);

// As maze_solve. After a limit, each query gives up at once.
MazeSolution router_solve(Router *router, RouteQuery query);
