#pragma once

#include "api/maze/puzzle.h"

typedef void NumberWriter(Buffer *out, const char *key, double value);

// A number for each cell, as rows, or with levels as a list of such matrices. A cell for which
// `present` holds 0 is null; with a null `present` none is. False at a limit.
bool maze_write_matrix(Call *call, const char *key, const MazePuzzle *puzzle, const double *values,
                       const uint8_t *present, NumberWriter *write);
