// IDA* (Korf, 1985) that can pause: depth-first searches under a bound that rises by two, since
// all the solutions of a board have one parity. The estimates never overestimate, so a search that
// fails rules out its bound, and the first solution found is a shortest one.
#pragma once

#include "solver/sliding/bounds/additive_pdb.h"

typedef struct Deepening Deepening;

// For a solvable board. Without a partition it estimates by linear conflicts. `floor` is a length
// of the right parity below which there is known to be no solution, or 0.
Deepening *deepening_new(Context *context, const Board *board, const Partition *partition,
                         int floor);

// Goes on for about that many nodes, or until it finds a solution or its floor reaches `ceiling`.
// False at a limit.
bool deepening_run(Deepening *search, uint64_t nodes, int64_t ceiling);

// No solution is shorter.
int deepening_floor(const Deepening *search);

// A shortest solution, or NULL while none has been found.
const Route *deepening_solution(const Deepening *search);
