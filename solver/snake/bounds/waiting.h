// A lower bound from a relaxed puzzle: after its first step the head may stand still, and only the
// body as it lies now is in its way. Every real path solves that puzzle too, so none is shorter
// than its optimum.
#pragma once

#include "solver/snake/search/position.h"

typedef struct {
    int steps;  // to the goal
    Cell last;  // where the flood ended, with no body left between it and the goal
    bool waits; // if not, the path is a real one
} SnakeWaiting;

// `lower_bound` must be proven. Where `upper_bound` steps or more are needed, `steps` is
// `upper_bound` and there is no path. False at a limit.
bool snake_waiting_bound(SnakePosition *position, int lower_bound, int upper_bound,
                         SnakeWaiting *waiting);

// Its path without the waits, straight after snake_waiting_bound. No cell comes twice in it but
// the head's.
bool snake_waiting_path(SnakePosition *position, const SnakeWaiting *waiting, SnakePath *path);
