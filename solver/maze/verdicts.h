// The proofs that a maze has no path, the same for every operation.
#pragma once

#include "solver/maze/rules.h"

// Whether the start, or every goal, is a wall; if so it sets the verdict.
bool maze_has_blocked_end(const Maze *maze, const char *algorithm, Verdict *verdict);

Verdict maze_disconnected(const char *algorithm);

Verdict maze_too_far(const char *algorithm);

// For a search that has ended without a path: it gave up, or the maze is disconnected.
static inline Verdict maze_no_path(const Context *context, const char *algorithm,
                                   double lower_bound) {
    return context->stop ? verdict_gave_up(algorithm, lower_bound) : maze_disconnected(algorithm);
}
