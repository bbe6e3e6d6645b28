// Fills in every dead end, again and again, which leaves the core of the maze: its loops and the
// ways between them. What was filled in hangs off the core as trees, where there is only one way.
#pragma once

#include "solver/maze/rules.h"

typedef struct {
    Grid core;
    uint32_t *fills; // by cell: 0 in the core; else its order of filling and the step to its parent
} DeadEnds;

bool dead_ends_fill(Context *context, const Maze *maze, DeadEnds *dead_ends);

// Walks two open cells towards the core, until they meet or both are in it. Each walk's steps are
// added to its own of `steps`.
bool dead_ends_leave(Context *context, const DeadEnds *dead_ends, const StepOffsets *offsets,
                     Cell cells[2], Steps steps[2]);
