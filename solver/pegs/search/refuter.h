// Decides whether a puzzle of single jumps can be won, by breadth-first search from both ends. It
// keeps positions alone, and no way to them, so it reaches far larger boards than the beam.
#pragma once

#include "solver/core/context.h"
#include "solver/pegs/rules.h"

typedef struct Refuter Refuter;

typedef enum { REFUTER_UNDECIDED, REFUTER_WON, REFUTER_LOST } RefuterResult;

// For two pegs or more.
Refuter *refuter_new(Context *context, const PegsPuzzle *puzzle, Holes finishes);

// Goes on until it would have expanded more than `most_expanded` positions in all, or to a limit.
RefuterResult refuter_run(Context *context, Refuter *refuter, uint64_t most_expanded);

// Gives back its layers. It cannot run again.
void refuter_free(Context *context, Refuter *refuter);
