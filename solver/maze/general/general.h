// The operations of a maze by the general search, which serves under every rule.
#pragma once

#include "solver/maze/search/search.h"
#include "solver/maze/solve.h"

// As the searches of search.h, by MAZE_AUTO, MAZE_ASTAR or MAZE_DIJKSTRA. Each change of direction
// costs `change_cost` more, and no path costs more than `most_cost`.
Cell general_find_path(Search *search, MazeAlgorithm algorithm, double change_cost,
                       double most_cost);

// What `max_cost` lets a search spend, with room for rounding.
double general_most_cost(const Maze *maze);

// The general search's heuristic at the start.
double general_lower_bound(const Maze *maze);

// As search_flood_by_cost from the goals, into the search's `marks` and `costs`, which are there.
bool general_distances(Search *search);

// The cells that the start reaches, in reading order, and the least cost of each.
typedef struct {
    CellList cells;
    ARRAY(double) costs;
} MazeReach;

// A start in a wall reaches nothing. Goals play no part, and so neither do `via` and `visit`. False
// at a limit.
bool maze_reach(Context *context, const Maze *maze, MazeReach *reach);

// The same maze, in which any goal counts at once. False at a limit.
bool maze_drop_via_and_visit(Context *context, Maze *maze);

// Gives back what the search has kept for general_find_path.
void general_free(Search *search);
