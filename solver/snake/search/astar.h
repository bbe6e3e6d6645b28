// The first stage, which settles most puzzles: a path that never waits for the body to pass.
#pragma once

#include "solver/snake/bounds/bounds.h"

// Improves both bounds. False at a limit.
bool snake_astar(Context *context, const SnakePuzzle *puzzle, SnakeBounds *bounds);
