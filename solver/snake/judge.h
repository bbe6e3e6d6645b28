// The input of POJ 1324, "Holedox Moving".
#pragma once

#include "solver/core/scanner.h"
#include "solver/snake/rules.h"

// Reads the next case, or sets `*ended` at the closing "0 0 0".
bool snake_read_case(Context *context, Scanner *scanner, SnakePuzzle *puzzle, bool *ended);
