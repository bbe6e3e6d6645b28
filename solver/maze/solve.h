// A path from the start to the nearest goal.
#pragma once

#include "solver/grid/cell_list.h"
#include "solver/maze/rules.h"

typedef enum { MAZE_AUTO, MAZE_DFS, MAZE_BFS, MAZE_DIJKSTRA, MAZE_ASTAR, MAZE_JPS } MazeAlgorithm;

// By MazeAlgorithm, and then NULL.
extern const char *const MAZE_ALGORITHM_NAMES[];

// Zeroed, it asks for the fastest exact search and nothing more.
typedef struct {
    MazeAlgorithm algorithm;
    bool closest, visited;
} MazeOptions;

typedef struct {
    Verdict verdict;
    Cell end;         // a solution's goal, or the closest cell that was asked for; else NO_CELL
    Steps steps;      // from the start to `end`
    CellList visited; // in the order expanded, where asked for
} MazeSolution;

// NULL where the algorithm suits the maze; else what it needs, to complete "It needs ...".
const char *maze_algorithm_needs(const Maze *maze, MazeAlgorithm algorithm);

// The maze has a start and a goal, and the algorithm suits it.
MazeSolution maze_solve(Context *context, const Maze *maze, MazeOptions options);

// Gives back the steps and the visited cells.
void maze_solution_free(Context *context, MazeSolution *solution);
