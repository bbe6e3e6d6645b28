// A sliding puzzle, in requests and in replies.
#pragma once

#include "api/request/cells.h"
#include "solver/sliding/solve.h"

#define SLIDING_FIELDS NAMES("tiles", "rows", "cols", "goal", "mode")

bool sliding_read_puzzle(Call *call, SlidingPuzzle *puzzle);

// `rows` and `cols`; each is left alone where absent.
bool sliding_read_size(Call *call, int *rows, int *cols);

// For a puzzle whose size is known.
bool sliding_read_goal(Call *call, SlidingPuzzle *puzzle);

// Leaves it alone where absent.
bool sliding_read_mode(Call *call, SlidingMode *mode);

void sliding_write_tiles(Buffer *out, const char *key, const Tile *tiles, int count);

// `tiles` as rows, and `goal` unless it is the default.
void sliding_write_puzzle(Buffer *out, const SlidingPuzzle *puzzle);
