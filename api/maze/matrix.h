#pragma once

#include "api/maze/puzzle.h"

typedef void CellWriter(Buffer *out, const void *data, Cell cell);

// A value for each cell, as rows, or with levels as a list of such matrices. False at a limit.
bool maze_write_matrix(Call *call, const char *key, const MazePuzzle *puzzle, CellWriter *write,
                       const void *data);
