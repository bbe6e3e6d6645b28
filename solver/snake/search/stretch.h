// Turns a path that comes to the body too early into a legal one, by spending the time on detours.
#pragma once

#include "solver/core/rng.h"
#include "solver/snake/search/position.h"

typedef struct {
    SnakePath path;
    Rng rng;
} SnakeStretcher;

// `path` repeats no cell but the head's. `*legal` says whether it could be mended; a failure
// proves nothing. False at a limit.
bool snake_stretch(SnakePosition *position, SnakeStretcher *stretcher, bool *legal);
