// The textbook search over whole bodies, under the rule that the tail blocks.
#pragma once

#include "solver/snake/rules.h"

enum { BASELINE_NO_PATH = -1, BASELINE_CUT_OFF = -2 };

// A* with a hash set, guided by the true distance round the stones. For 2 to 64 parts.
int body_astar_steps(const SnakePuzzle *puzzle, double most_seconds);
