// Counts the sequences of jumps that win.
#pragma once

#include "solver/pegs/rules.h"
#include "solver/pegs/wide_number.h"

typedef struct {
    Verdict verdict;
    char digits[WIDE_DIGITS + 1]; // exact, unless it gave up
} PegsCount;

void pegs_count(Context *context, const PegsPuzzle *puzzle, PegsCount *count);
