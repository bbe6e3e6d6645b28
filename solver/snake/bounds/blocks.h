// A lower bound from the biconnected blocks of the free cells that the head can reach.
#pragma once

#include "solver/snake/search/position.h"

// Raises `*lower_bound`, to SNAKE_NEVER where the head is trapped. Leaves it alone where the head
// can reach more than `most` free cells. False at a limit.
bool snake_block_bound(SnakePosition *position, size_t most, int *lower_bound);
