// Breadth-first search over whole boards, and what the sliding tests share.
#pragma once

#include "solver/core/rng.h"
#include "solver/sliding/solve.h"

// The boards nearest to a goal, by rising distance.
typedef struct {
    int rows, cols;
    size_t count;
    Tile *tiles;
    int *distances;
} Ball;

// All the solvable boards, if there are at most `most`.
Ball ball_around(int rows, int cols, const Tile *goal, size_t most);
void ball_free(Ball *ball);

SlidingPuzzle ball_puzzle(const Ball *ball, size_t index);

// Any arrangement, with the blank in that cell.
Tile *shuffled_tiles(Context *context, Rng *rng, int cells, int blank);

// Plays the steps by rules of its own.
void assert_solves(const SlidingPuzzle *puzzle, const Steps *steps);
