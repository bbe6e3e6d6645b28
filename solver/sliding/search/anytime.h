// Solves a board that is too large for a full table: first any solution, by reduction, and a better
// one if it is a large shuffled board; then, in turns, ever wider beams to shorten it and IDA* to
// raise the lower bound, until the two meet.
#pragma once

#include "solver/sliding/bounds/tables.h"

// For a solvable board. With `until_proven` it ends only at a proof or a limit. Without, it does a
// fixed amount of work and uses no pattern tables, so that its answer never varies.
Verdict anytime_solve(Context *context, const SlidingTables *tables, const Board *board,
                      bool until_proven, Moves *moves);
