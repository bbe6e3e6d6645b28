#pragma once

#include "solver/sliding/bounds/tables.h"
#include "solver/sliding/rules.h"

typedef enum {
    SLIDING_AUTO,    // optimal up to 16 cells, else fast
    SLIDING_OPTIMAL, // searches until it has a proof or meets a limit
    SLIDING_FAST,    // a fixed amount of work, whichever tables there are
} SlidingMode;

typedef struct {
    Verdict verdict;
    Steps steps; // where it is solved
} SlidingSolution;

SlidingSolution sliding_solve(Context *context, const SlidingTables *tables,
                              const SlidingPuzzle *puzzle, SlidingMode mode);
