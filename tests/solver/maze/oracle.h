// Random mazes, and slow answers that share no code with the solvers.
#pragma once

#include "solver/core/rng.h"
#include "solver/maze/rules.h"

enum { ORACLE_LEVELS = 1, ORACLE_COSTS = 2, ORACLE_GOALS = 4, ORACLE_ANYTHING = 7 };

// Of any diagonal rule and at most `side` rows and columns, with some of the `features`. Its walls
// are single cells or bars, and its ends may be walls.
Maze maze_oracle_random(Context *context, Rng *rng, int side, unsigned features);

Cell maze_oracle_any_cell(const Maze *maze, Rng *rng);

// The cell that a legal step leads to, or NO_CELL.
Cell maze_oracle_step(const Maze *maze, Cell cell, Step step);

// By Bellman and Ford: the least cost from `source` to each cell, or INFINITY.
double *maze_oracle_costs(Context *context, const Maze *maze, Cell source);

double maze_oracle_nearest(const Maze *maze, const double *costs);

// Asserts that the steps are legal and lead to `end`, and returns their cost.
double maze_oracle_walk(const Maze *maze, const Steps *steps, Cell end);

// Calls `visit` for each simple path, clockwise from east, until it returns false.
typedef bool PathVisitor(void *visitor, const Steps *steps);
void maze_oracle_paths(Context *context, const Maze *maze, PathVisitor *visit, void *visitor);

// Runs a check with a fresh context for each seed below `rounds`.
void maze_oracle_repeat(int rounds, void (*check)(Context *context, Rng *rng));

#define assert_near(cost, wanted) assert_true(fabs((cost) - (wanted)) <= 1e-10 * (wanted))
