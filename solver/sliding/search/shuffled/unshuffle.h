// A short solution of a large board that was shuffled by legal moves. Reduction would take it all
// apart; this undoes most of the shuffle (retrace.h) and mends the rest in place (insertions.h).
#pragma once

#include "solver/sliding/board.h"

// For a solvable board, with a fixed amount of work. `best` stays empty where the board does not
// look shuffled, or nothing under `to_beat` moves is found. False at a limit, but `best` holds.
bool unshuffle(Context *context, const Board *board, size_t to_beat, Moves *best);
