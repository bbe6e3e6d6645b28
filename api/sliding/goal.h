// Named goals, in requests and in suggestions.
#pragma once

#include "api/request/fields.h"
#include "solver/sliding/goals.h"

// For a `goal` that is absent, or a name.
bool sliding_read_named_goal(Field field, SlidingPuzzle *puzzle);

// Where no goal was given and the usual one cannot be reached: those that can, the nearest first.
bool sliding_suggest_goals(Call *call, const SlidingPuzzle *puzzle);
