// A snake puzzle, in requests and in replies.
#pragma once

#include "api/request/grid.h"
#include "solver/snake/solve.h"

#define SNAKE_FIELDS GRID_FIELDS, NAMES("body", "goal", "tail")

bool snake_read_puzzle(Call *call, SnakePuzzle *puzzle);

// Reads `tail` alone.
bool snake_read_tail(Call *call, TailRule *tail);

void snake_write_puzzle(Buffer *out, const SnakePuzzle *puzzle);
