// Ends that are chosen by the seed or by the maze.
#pragma once

#include "solver/maze/generate/shaping/steps.h"

// Goes through `passages` to the farthest room, and again from there, until that gains nothing.
// Then each end is as far from the other as any room is; in a tree, no two are farther apart.
bool ends_move_apart(Context *context, const MazeGraph *graph, const uint8_t *passages, Cell *start,
                     Cell *goal);

// Two different rooms, of a graph that has them.
void ends_choose_random(const MazeGraph *graph, Rng *rng, Cell *start, Cell *goal);

// A random goal whose distance from the start allows a solution in the range, or else `fallback`.
Cell ends_choose_in_range(const MazeGraph *graph, Rng *rng, const int32_t *distances, int stride,
                          Range steps, Cell fallback);
