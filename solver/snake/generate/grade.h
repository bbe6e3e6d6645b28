// Shapes a puzzle until its goal has the detour of a grade.
#pragma once

#include "solver/core/rng.h"
#include "solver/snake/generate/generate.h"

// From 2 at grade 1 up to about the snake's length, or four times its root where that is less.
int snake_detour_of_grade(const SnakeRecipe *recipe);

// Moves stones beside the body of `generated->puzzle`, and sets its goal, steps and detour. The
// detour is less than `wanted` where the search has stalled. False only at a limit.
bool snake_shape(Context *context, Rng *rng, int wanted, GeneratedSnake *generated);
