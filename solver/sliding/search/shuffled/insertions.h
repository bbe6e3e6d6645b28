// Finishes a nearly solved board by insertions, as in fewest-moves solving of Rubik's cube.
//
// Take three tiles and the blank into one 2x2 block, go once round it, and undo the moves that took
// them there: those three have changed places, and nothing else has moved. Put anywhere into a list
// of moves, that makes the same three change places at its end. So the cycles that a list leaves
// can each be mended at the time when the blank passes nearest.
#pragma once

#include "solver/sliding/board.h"

// For a solvable board, and moves that take its blank home. It gives up, with `is_solved` false,
// when they pass `most_moves` or after a fixed amount of work. False at a limit.
bool insert_three_cycles(Context *context, const Board *board, size_t most_moves, Moves *moves,
                         bool *is_solved);
