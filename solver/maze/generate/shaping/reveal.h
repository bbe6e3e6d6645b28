// Okamoto and Uehara's picturesque mazes (2009), whose solution draws a picture.
#pragma once

#include "solver/maze/rooms/graph.h"

// `picture` has a room for each 2 by 2 of the maze's, and its passages span it. The perfect maze
// gains a path through all those rooms, between the two upper ones of the first.
bool reveal_picture(Context *context, const MazeGraph *graph, const MazeGraph *picture, Rng *rng);

// The first of those two.
Cell reveal_start(const MazeGraph *graph, const MazeGraph *picture);
