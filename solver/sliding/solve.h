#pragma once

#include "solver/sliding/bounds/tables.h"
#include "solver/sliding/search/reduction/rows.h"

typedef enum {
    SLIDING_AUTO,    // optimal up to 16 cells, else fast
    SLIDING_OPTIMAL, // searches until it has a proof or meets a limit
    SLIDING_FAST,    // a fixed amount of work, whichever tables there are
    SLIDING_ROWS,    // as people do it, in stages
} SlidingMode;

typedef struct {
    Verdict verdict;
    Steps steps;                 // where it is solved
    const SlidingStages *stages; // likewise, and only for SLIDING_ROWS
} SlidingSolution;

SlidingSolution sliding_solve(Context *context, const SlidingTables *tables,
                              const SlidingPuzzle *puzzle, SlidingMode mode);
