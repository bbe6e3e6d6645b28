// IDA* (Korf, 1985) that can pause: depth-first searches under a bound that rises by two, since
// all the solutions of a board have one parity. The estimates never overestimate, so a search that
// fails rules out its bound, and the first solution found is a shortest one.
#pragma once

#include "solver/sliding/bounds/additive_pdb.h"

typedef struct IdaStar IdaStar;

// For a solvable board. Without a pattern database it estimates by linear conflicts. `lower_bound`
// is a length of the right parity below which there is known to be no solution, or 0.
IdaStar *ida_star_new(Context *context, const Board *board, const AdditivePdb *pdb,
                      int lower_bound);

// Goes on for about that many nodes, or until it finds a solution or its lower bound reaches
// `upper_bound`. False at a limit.
bool ida_star_run(IdaStar *search, int64_t nodes, int64_t upper_bound);

// No solution is shorter.
int ida_star_lower_bound(const IdaStar *search);

// A shortest solution, or NULL while none has been found.
const Moves *ida_star_solution(const IdaStar *search);
