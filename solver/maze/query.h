// maze_solve in parts, for those who keep one Search for many queries.
#pragma once

#include "solver/maze/search/search.h"
#include "solver/maze/solve.h"

// Solves the search's maze, and leaves the search cleared.
MazeSolution maze_query(Search *search, MazeOptions options);

// Where the start is open and the verdict is `unsolvable`, adds the path to the closest cell.
void maze_add_closest(Search *search, MazeSolution *solution);
