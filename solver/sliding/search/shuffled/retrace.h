// A beam search that undoes most of a shuffle by legal moves, on a board of any size. The blank has
// left a trail of tiles that are a cell or two from home, and the beam follows it back.
#pragma once

#include "solver/sliding/board.h"

enum { RETRACE_MOST_WIDTH = 1024 };

// Adds at most `most_moves` that lead to the best board seen, and then those that take the blank
// home. False at a limit.
bool retrace_shuffle(Context *context, const Board *board, unsigned width, size_t most_moves,
                     Moves *moves);
