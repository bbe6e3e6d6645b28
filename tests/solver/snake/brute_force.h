// Breadth-first search over whole bodies, from the rules as the manual words them.
#pragma once

#include "solver/snake/rules.h"

// -1 where there is no path. For up to 24 parts, on a grid of up to 60,000 cells.
int brute_force_snake_steps(const SnakePuzzle *puzzle);
