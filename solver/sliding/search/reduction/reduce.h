// Reduction by rows and columns (as in Parberry, 1995): puts the tiles of the last row or the last
// column in place, whichever is shorter, and goes on with the smaller board.
#pragma once

#include "solver/sliding/board.h"

// For a solvable board whose blank's home is the top left corner. Adds moves until
// the `rest` has at most `most_cells`, which is 9 or more. False at a limit.
bool reduce_board(Context *context, const Board *board, int most_cells, Moves *moves, Board *rest);
