// The method that people learn: row by row, and then the last two rows column by column.
#pragma once

#include "solver/core/array.h"
#include "solver/sliding/rules.h"

typedef enum { STAGE_ROW, STAGE_COLUMN, STAGE_LAST_BLOCK } SlidingStageKind;

// After it, its tiles are home for good. It has no steps where they are there already.
typedef struct {
    SlidingStageKind kind;
    int line; // the row or column, from 0
    size_t steps;
} SlidingStage;

typedef ARRAY(SlidingStage) SlidingStages;

// For a solvable puzzle. False at a limit.
bool rows_solve(Context *context, const SlidingPuzzle *puzzle, Steps *steps, SlidingStages *stages);
