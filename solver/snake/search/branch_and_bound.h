// The last stage: a complete search over whole bodies.
#pragma once

#include "solver/snake/search/position.h"

// Improves the bounds until they are settled, or a limit ends it.
void snake_branch_and_bound(SnakePosition *position, SnakeBounds *bounds);
