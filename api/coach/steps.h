// Members of a Coach, for the families whose moves are steps on a grid.
#pragma once

#include "api/coach/coach.h"
#include "api/family/steps.h"

void steps_write_move(Buffer *out, const void *move);
bool steps_write_instructions(Call *call, const void *puzzle, MoveList moves);
bool steps_list_straight(Context *context, const void *puzzle, MoveList *moves);

// How a puzzle's steps are told.
typedef struct {
    unsigned extra_steps; // as for answer_path
    Place start;
    // NULL where a step always leads to the cell that it points at.
    bool (*find_step)(const void *puzzle, Place from, Place to, Step *step);
    const void *puzzle;
} StepRules;

// `told_by_cells` may be NULL.
bool steps_read_answer(Context *context, const Answer *answer, const StepRules *rules,
                       GivenMoves *given, bool *told_by_cells);
