#pragma once

#include "solver/maze/solve.h"

// The exact search that should be the fastest on this maze, judged by a sample of its cells.
// MAZE_AUTO where it needs the general search, which chooses for itself.
MazeAlgorithm maze_choose_algorithm(const Maze *maze);
