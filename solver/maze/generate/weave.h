// Turns a perfect maze of square rooms into a weave, whichever algorithm carved it.
#pragma once

#include "solver/maze/generate/forest.h"

// Digs a tunnel under about one in 2^`halvings` of the rooms whose corridor is straight, and closes
// a passage elsewhere for each. What `forest` has chosen stays, and it gains the crossings'
// passages.
bool weave_maze(Context *context, const Forest *forest, Rng *rng, int halvings);

// Makes the graph one of plain square rooms again. Its passages then mean nothing.
bool weave_undo(Context *context, const MazeGraph *graph);
