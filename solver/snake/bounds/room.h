// A floor from the room that the head has to pass the time in.
#pragma once

#include "solver/snake/search/position.h"

// Raises `*floor`, to SNAKE_NEVER where the head is trapped. Leaves it alone where the head can
// reach more than `most` free cells. False at a limit.
bool snake_room_floor(SnakePosition *position, size_t most, int *floor);
